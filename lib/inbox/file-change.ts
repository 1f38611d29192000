import path from 'node:path';
import type { FileHistory, Version, Writer } from '../history/versions';
import { INDEX_NAME } from '../loader/index-cut';
import { storedText } from '../store/objects';
import { type Pool, task } from '../system/pool';
import { type Hunk, hunksOf } from './hunks';

export type Kind = 'added' | 'changed' | 'removed';

/** The step from one version of a file to the next. */
export interface FileChange {
  /** Empty for a version that never came to the inbox. */
  id: string;
  path: string;
  kind: Kind;
  /** Hashes of stored texts, or null for no file. */
  before: string | null;
  after: string | null;
  /** It happened between these times. They are one where a hook or a plan told. */
  since: number;
  at: number;
  mode?: number;
  writer?: Writer;
  machine?: string;
  hunks: Hunk[];
}

/** Some hunks of a file's change. */
export interface Part {
  change: FileChange;
  hunks: Hunk[];
}

export const isIndex = (change: Pick<FileChange, 'path'>): boolean => path.basename(change.path) === INDEX_NAME;

export const whole = (change: FileChange): Part => ({ change, hunks: change.hunks });

/** Of each part, the hunks that pass a test. A part without any is left out. */
export const partsWith = (parts: readonly Part[], test: (hunk: Hunk, change: FileChange) => boolean): Part[] =>
  parts.flatMap(({ change, hunks }) => {
    const passing = hunks.filter((hunk) => test(hunk, change));
    return passing.length > 0 ? { change, hunks: passing } : [];
  });

/** The texts on both sides of a change. Undefined where one was purged. */
export function textsOf(dataDir: string, change: Pick<FileChange, 'before' | 'after'>) {
  const [before, after] = [change.before, change.after].map((hash) => (hash === null ? '' : storedText(dataDir, hash)));
  return before === undefined || after === undefined ? undefined : { before, after };
}

export const textsIn = (dataDir: string, parts: readonly Part[]): string[] =>
  parts.flatMap(({ change }) => Object.values(textsOf(dataDir, change) ?? {}));

/** A change without its hunks, which take a diff to find. */
export type Outline = Omit<FileChange, 'hunks'>;

export function outlineOf({ path: file, versions }: FileHistory, version: Version): Outline {
  const { at, hash: after, inbox, writer, machine, plan } = version;
  const previous = versions[versions.indexOf(version) - 1];
  const before = previous?.hash ?? null;
  const kind = after === null ? 'removed' : before === null ? 'added' : 'changed';
  const since = writer || plan ? at : (previous?.at ?? 0);
  return { id: inbox?.id ?? '', path: file, kind, before, after, since, at, mode: previous?.mode, writer, machine };
}

/** It answers in JSON. A long list that has come from a thread as it is takes five times as long to send on. */
const hunksAsJson = task('hunks', (...sides: Parameters<typeof hunksOf>) => JSON.stringify(hunksOf(...sides)));

/** The texts are compared on `pool`, if one is given. */
export async function withHunks(dataDir: string, outline: Outline, pool?: Pool): Promise<FileChange> {
  const { before = '', after = '' } = textsOf(dataDir, outline) ?? {};
  const split = outline.after !== null && isIndex(outline) ? 'index' : outline.kind === 'changed' ? 'text' : 'whole';
  return { ...outline, hunks: JSON.parse(await hunksAsJson(pool, before, after, split)) };
}

/** The time between two changes at the least. */
export const gapBetween = (a: Outline, b: Outline): number => Math.max(0, a.since - b.at, b.since - a.at);

/** False where two changes are known to come from different conversations or machines. */
export function mayShareAuthor(a: FileChange, b: FileChange): boolean {
  return a.machine === b.machine && (!a.writer || !b.writer || a.writer.conversation === b.writer.conversation);
}
