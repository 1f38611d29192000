import * as z from 'zod';
import { shortHash } from '../base/hash';
import { plainText } from '../document/edit/text-edits';
import type { Environment } from '../store/environment';
import { storedText } from '../store/objects';
import { type RecordType, recordsIn } from '../store/records';
import type { Store } from '../store/store';
import type { Disk } from '../system/disk/disk';
import { presentPath } from './moves';

export const DRAFTS = 'drafts';

const storedDraft = z.object({
  /** Each opening of the editor has its own. A draft that was given none goes by its file's. */
  id: z.string().optional(),
  path: z.string(),
  text: z.string(),
  /** The hash of the file that the draft started from, or null where the file was gone. */
  base: z.string().nullable(),
  /** That file's text, for a merge. */
  baseText: z.string().optional(),
  /** When the editor found the file at `path`. The draft follows every move after that. */
  since: z.number().optional(),
  at: z.number(),
});
type StoredDraft = z.infer<typeof storedDraft>;
export type Draft = StoredDraft & { id: string };

const schema = z.object({ draft: storedDraft.optional(), older: z.array(storedDraft).default([]) });
type DraftRecord = z.infer<typeof schema>;

export const defaultDraftId = (realPath: string): string => shortHash(realPath);

const recordNamed = recordsIn(DRAFTS, 1, schema);

/** Unsaved work on one file. It is kept here so that it survives a reload and a restart. */
export const draftRecord = (realPath: string): RecordType<DraftRecord> => recordNamed(defaultDraftId(realPath));

function draftsIn({ draft, older }: DraftRecord): Draft[] {
  return [draft ?? [], older].flat().map((each) => ({ ...each, id: each.id ?? defaultDraftId(each.path) }));
}

const recordOf = ([draft, ...older]: Draft[]): DraftRecord => ({ draft, older });

/** Every draft, newest first. */
export function listDrafts(store: Store): Draft[] {
  return store
    .ids(DRAFTS)
    .flatMap((name) => draftsIn(store.read(recordNamed(name))))
    .sort((a, b) => b.at - a.at);
}

/** A file's drafts, newest first, with those that were written under its earlier names. */
export function draftsOf(environment: Environment, realPath: string): Draft[] {
  return listDrafts(environment.store).filter(
    ({ path, since, at, base }) => presentPath(environment, { path, since: since ?? at, hash: base }) === realPath,
  );
}

/** Whether a file has a draft's text already, as when its tab closed right after the save. */
export function isSaved(disk: Disk, { path, text }: Draft): boolean {
  const present = disk.text(path);
  return present !== undefined && plainText(present) === text;
}

/** The text that a draft started from: its own copy, or else the history's. */
export function baseTextOf(store: Store, { base, baseText }: Draft): string | undefined {
  const stored = baseText === undefined ? storedText(store.dataDir, base) : undefined;
  return stored === undefined ? baseText : plainText(stored);
}

/** Stores a draft in place of the one with its id. The caller holds the write lock. */
export function keepDraft(store: Store, draft: Draft): Promise<void> {
  const withDraft = (record: DraftRecord) => recordOf([draft, ...draftsIn(record).filter(({ id }) => id !== draft.id)]);
  // Quietly, since every page would otherwise ask again at each pause in typing.
  return store.change(draftRecord(draft.path), withDraft, { quietly: true });
}

/** Removes drafts. The caller holds the write lock. */
export async function dropDrafts(store: Store, isDropped: (draft: Draft) => boolean): Promise<void> {
  store.reread(DRAFTS);
  for (const type of store.ids(DRAFTS).map(recordNamed)) {
    const drafts = draftsIn(store.read(type));
    const left = drafts.filter((draft) => !isDropped(draft));
    if (left.length === drafts.length) continue;
    if (left.length === 0) store.remove(type);
    else await store.change(type, () => recordOf(left));
  }
}
