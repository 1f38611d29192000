// What a local folder and the remote last had in common. Every merge starts from it.

import * as z from 'zod';
import { listPlans } from '../history/applied-plans';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import type { RemoteFolder } from './layout';
import { blobInput, SYNC_FOLDER } from './repository';

/** How many plans of one folder can be undone without that counting as an edit. */
const MAX_UNDOABLE = 30;

const agreement = z.object({
  folder: z.string(),
  /** Each file's name with the id of its text. */
  files: z.array(z.tuple([z.string(), blobInput])),
  /** Stands for both sides when they were last found equal. While it holds, no file needs reading. */
  stamp: z.string().optional(),
  /** Set from when the folder was found emptied until people answer, whatever is written to it meanwhile. */
  isEmptied: z.boolean().optional(),
  /** For each plan that took texts in, oldest first: what was agreed of its files before. Null for no file. */
  undoable: z
    .array(z.object({ plan: z.string(), before: z.array(z.tuple([z.string(), blobInput.nullable()])) }))
    .default([]),
});
export type Agreement = z.output<typeof agreement>;

const schema = z.object({
  branch: z.string().optional(),
  /** The remote's commit that the agreements rest on. */
  head: blobInput.optional(),
  /** By the folder in the remote. */
  places: z.record(z.string(), agreement).default({}),
});
export type Agreements = z.output<typeof schema>;

export const AGREEMENTS: RecordType<Agreements> = { file: `${SYNC_FOLDER}/agreed.json`, format: 1, schema };

/** `undoable` with one more plan, which changes the files of `names`. */
export function withUndoable(
  { files, undoable }: Pick<Agreement, 'files' | 'undoable'>,
  plan: string | undefined,
  names: readonly string[],
): Agreement['undoable'] {
  if (!plan || names.length === 0) return undoable;
  const known = new Map(files);
  const before = names.map((name): [string, string | null] => [name, known.get(name) ?? null]);
  return [...undoable, { plan, before }].slice(-MAX_UNDOABLE);
}

/** An undo takes the agreement back with the files. Otherwise it would look like an edit, and delete on every machine. */
export function afterUndos(store: Store, agreed: Agreement): Agreement {
  if (agreed.undoable.length === 0) return agreed;
  const undone = new Set(listPlans(store).flatMap(({ id, undone: isUndone }) => (isUndone ? id : [])));
  const files = new Map(agreed.files);
  for (const [name, blob] of agreed.undoable
    .toReversed()
    .flatMap(({ plan, before }) => (undone.has(plan) ? before : []))) {
    if (blob) files.set(name, blob);
    else files.delete(name);
  }
  return { ...agreed, files: [...files], undoable: agreed.undoable.filter(({ plan }) => !undone.has(plan)) };
}

/** After the remote was rewritten, only what it still has unchanged is agreed. All else it lacks would look deleted. */
export function stillAgreed(
  places: Agreements['places'],
  folders: ReadonlyMap<string, RemoteFolder>,
): Agreements['places'] {
  return Object.fromEntries(
    Object.entries(places).map(([place, agreed]) => {
      const files = agreed.files.filter(([name, blob]) => folders.get(place)?.files.get(name)?.blob === blob);
      return [place, { folder: agreed.folder, files, undoable: [] }];
    }),
  );
}
