import path from 'node:path';
import * as z from 'zod';
import { shortHash } from '../base/hash';

export const USES = ['read', 'write', 'load'] as const;
/** `load`: Claude Code put the file into the conversation by itself. */
export type Use = (typeof USES)[number];

const tally = z.object({ count: z.number(), at: z.number() });
type Tally = z.infer<typeof tally>;

const call = z.object({ id: z.string(), key: z.string(), use: z.enum(USES), at: z.number() });
export type FileCall = z.infer<typeof call>;

/** All that is kept of one transcript. It holds no text, and files appear only as `keyOf` their path. */
export const factsSchema = z.object({
  /** The file's size and time when it was read, how far it was read, and a hash that shows it was only added to. */
  stamp: z.string(),
  offset: z.number(),
  anchor: z.string(),
  cwd: z.string().optional(),
  version: z.string().optional(),
  /** For a subagent's transcript: the conversation that started it. */
  parent: z.string().optional(),
  from: z.number().optional(),
  to: z.number().optional(),
  /** Where the lines lie that hold the memory it received. */
  received: z.array(z.object({ offset: z.number(), length: z.number() })),
  /** The latest calls stay apart, since a later line may say that they failed. */
  recent: z.array(call),
  uses: z.record(z.string(), z.partialRecord(z.enum(USES), tally)),
});
export type TranscriptFacts = z.infer<typeof factsSchema>;
export type Uses = TranscriptFacts['uses'][string];

export function noFacts(): TranscriptFacts {
  return { stamp: '', offset: 0, anchor: '', received: [], recent: [], uses: {} };
}

export function keyOf(file: string): string {
  const name = path.normalize(file).normalize('NFC');
  return shortHash(process.platform === 'win32' ? name.toLowerCase() : name);
}

export function addTally(sum: Tally | undefined, more: Tally): Tally {
  return { count: (sum?.count ?? 0) + more.count, at: Math.max(sum?.at ?? 0, more.at) };
}

export function withCall(uses: Uses | undefined, { use, at }: Pick<FileCall, 'use' | 'at'>): Uses {
  return { ...uses, [use]: addTally(uses?.[use], { count: 1, at }) };
}

/** Each file's uses in a transcript. A key can come twice: the tallies add up. */
export function* usesIn(facts: TranscriptFacts): Generator<[key: string, Uses]> {
  yield* Object.entries(facts.uses);
  for (const recent of facts.recent) yield [recent.key, withCall(undefined, recent)];
}
