// What a project's memory and the remote last had in common. Every merge starts from it.

import * as z from 'zod';
import type { RecordType } from '../store/records';
import type { RemoteFolder } from './layout';
import type { Listing } from './pairs';
import { blobInput, SYNC_FOLDER } from './repository';

/** Names, each with the id of a text, or with null for no file. */
const differences = z.array(z.tuple([z.string(), blobInput.nullable()]));
type Differences = z.output<typeof differences>;

const agreement = z.object({
  /** Where the memory lay, and where before that. */
  folder: z.string(),
  formerFolder: z.string().optional(),
  /** The project's marks that outlast a move and a new origin. */
  checkout: z.string().optional(),
  firstCommit: z.string().optional(),
  /** Each file's name with the id of its text. */
  files: z.array(z.tuple([z.string(), blobInput])),
  /** Where the folder differed from `files` when the sync left it, as by a conflict or a file that was held back. */
  unsent: differences.default([]),
  /** When that was, and the folder's own mark then. */
  at: z.number().optional(),
  folderMark: z.string().optional(),
  /** Stands for both sides when they were last found equal. While it holds, no file needs reading. */
  stamp: z.string().optional(),
  /** Set from when an accident was suspected until people answer, whatever is written to the folder meanwhile. */
  isEmptied: z.boolean().optional(),
  /** For each plan that took texts in: what was agreed of its files before. */
  undoable: z.array(z.object({ plan: z.string(), before: differences })).default([]),
  /** The undos that `files` already allows for. */
  undos: z.array(z.string()).default([]),
});
export type Agreement = z.output<typeof agreement>;

const schema = z.object({
  branch: z.string().optional(),
  /** The remote's commit that the agreements rest on. */
  head: blobInput.optional(),
  /** By the folder in the remote, which stands for the project wherever it lies here. */
  places: z.record(z.string(), agreement).default({}),
});
export type Agreements = z.output<typeof schema>;

export const AGREEMENTS: RecordType<Agreements> = { file: `${SYNC_FOLDER}/agreed.json`, format: 1, schema };

export const nothingAgreed = (folder: string): Agreement => agreement.parse({ folder, files: [] });

export function changed(listing: Iterable<readonly [string, string]>, changes: Differences): Listing {
  const result = new Map(listing);
  for (const [name, blob] of changes) {
    if (blob) result.set(name, blob);
    else result.delete(name);
  }
  return result;
}

/** The local files as the last sync left them. */
export const lastSeen = ({ files, unsent }: Agreement): Listing => changed(files, unsent);

/** An agreement on other texts. */
export function withFiles(agreed: Agreement, files: Listing, seen = lastSeen(agreed)): Agreement {
  const names = [...new Set([...files.keys(), ...seen.keys()])].filter((name) => files.get(name) !== seen.get(name));
  return { ...agreed, files: [...files], unsent: names.map((name) => [name, seen.get(name) ?? null]) };
}

/** After the remote was rewritten, only what it still has unchanged is agreed. All else it lacks would look deleted. */
export function stillAgreed(
  places: Agreements['places'],
  folders: ReadonlyMap<string, RemoteFolder>,
): Agreements['places'] {
  return Object.fromEntries(
    Object.entries(places).map(([place, agreed]) => {
      const files = agreed.files.filter(([name, blob]) => folders.get(place)?.files.get(name)?.blob === blob);
      return [place, { ...withFiles(agreed, new Map(files)), stamp: undefined, undoable: [] }];
    }),
  );
}
