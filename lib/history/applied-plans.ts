import * as z from 'zod';
import type { MessageId } from '../i18n/message';
import { type RecordType, readWhole, recordsIn } from '../store/records';
import { JOURNAL_FILE, type Store } from '../store/store';
import { textDatesSchema } from './versions';

export const PLANS = 'plans';

const step = z.object({
  /** The file that is written, with every link followed; or the link that is removed or brought back. */
  path: z.string(),
  /** Hashes of stored bytes, or null for no file. */
  before: z.string().nullable(),
  after: z.string().nullable(),
  mode: z.number().optional(),
  /** Set where `path` is a link on the side that has a file. */
  link: z.string().optional(),
  movedFrom: z.string().optional(),
  datesFrom: z.string().optional(),
  /** The file that takes over this one's words, perhaps reworded. */
  carriedTo: z.string().optional(),
  keepsDate: z.boolean().optional(),
  /** The modification time that the file gets, where its text keeps an age. */
  mtime: z.number().optional(),
  /** Set on both steps of a move that changes only the letter case of a name, or how its letters are composed. */
  caseOnly: z.boolean().optional(),
  /** The other machine that the change comes from. */
  machine: z.string().optional(),
  /** The dates that the text has there. */
  dates: textDatesSchema.optional(),
});
export type FileStep = z.infer<typeof step>;

/** One hunk of a version in the inbox: its number, and how many the version has. */
export const decision = z.object({ path: z.string(), version: z.string(), hunk: z.number(), of: z.number() });
export type Decision = z.infer<typeof decision>;

export const planTitle = z.object({
  id: z.custom<MessageId>((id) => typeof id === 'string'),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

const schema = z.object({
  id: z.string().default(''),
  at: z.number().default(0),
  title: planTitle.default({ id: 'plan.unknown' }),
  project: z.string().optional(),
  steps: z.array(step).default([]),
  /** The folders that it makes, outermost first. */
  folders: z.array(z.string()).default([]),
  /** The memory folders that it gives up, each with the one that takes its place. */
  merges: z.array(z.tuple([z.string(), z.string()])).optional(),
  undoes: z.string().optional(),
  rejects: z.array(decision).optional(),
  /** Set once a text that undoing it needs has been purged. */
  purged: z.boolean().optional(),
});
export type AppliedPlan = z.infer<typeof schema>;

/** The plan that is being applied. It counts as applied once its own record exists. */
export const JOURNAL: RecordType<AppliedPlan> = { file: JOURNAL_FILE, format: 1, schema };

export const planRecord = recordsIn(PLANS, 1, schema);

/** The plan that is under way or was cut off, if any. A damaged journal is refused. */
export function readJournal(store: Store): AppliedPlan | undefined {
  const plan = readWhole(store.dataDir, JOURNAL);
  return plan.id ? plan : undefined;
}

export type ListedPlan = AppliedPlan & { undone: boolean };

/** Newest first. Undoing an undo puts the first plan back in force. */
export function listPlans(store: Store): ListedPlan[] {
  const undone = new Set<string | undefined>();
  return store
    .ids(PLANS)
    .reverse()
    .map((id) => store.read(planRecord(id)))
    .filter(({ id }) => id)
    .map((plan) => {
      if (!undone.has(plan.id)) undone.add(plan.undoes);
      return { ...plan, undone: undone.has(plan.id) };
    });
}
