// What a project's memory and the remote last had in common. Every merge starts from it.

import * as z from 'zod';
import { hashOf } from '../base/hash';
import type { RecordType } from '../store/records';
import type { RemoteFolder } from './layout';
import type { Listing } from './pairs';
import { blobInput, SYNC_FOLDER } from './repository';

/** Names, each with the id of a text, or with null for no file. */
const differences = z.array(z.tuple([z.string(), blobInput.nullable()]));
export type Differences = z.output<typeof differences>;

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
  /** The undos that `files` already allows for. The first release kept no such list. */
  undos: z.array(z.string()).optional(),
});
export type Agreement = z.output<typeof agreement>;

const schema = z.object({
  branch: z.string().optional(),
  /** The remote's commit that the agreements rest on. */
  head: blobInput.optional(),
  /** By the folder in the remote, which stands for the project wherever it lies here. */
  places: z.record(z.string(), agreement).default({}),
  /** The texts of the files that former remotes had deleted, by their path there. */
  deleted: z.array(z.tuple([z.string(), blobInput])).default([]),
});
export type Agreements = z.output<typeof schema>;

export const AGREEMENTS: RecordType<Agreements> = { file: `${SYNC_FOLDER}/agreed.json`, format: 1, schema };

export const nothingAgreed = (folder: string): Agreement => agreement.parse({ folder, files: [] });

/** Stands for both sides of a place. The agreement's own files say whether the remote's are the same. */
export const bothStamps = (local: string | undefined, dates: string | undefined): string | undefined =>
  local && hashOf(`${local}\0${dates}`);

function changed(listing: Iterable<readonly [string, string]>, changes: Differences): Listing {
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

/** An agreement on other texts for some of its files. Of a file with null, nothing is agreed any more. */
export const withBases = (agreed: Agreement, bases: Differences): Agreement =>
  withFiles(agreed, changed(agreed.files, bases));

type Folders = ReadonlyMap<string, RemoteFolder>;

/** The remote as it is now, as the agreements knew it, and at the last commit that those two share, if any. */
type Rewrite = Record<'present' | 'former' | 'shared', Folders>;

/**
 * After the remote was rewritten, what it still has unchanged is agreed. A file that was up to date is merged from the
 * shared commit, and any other is joined anew. Otherwise all that the remote has lost would look deleted. That a file is
 * absent is agreed too: with both names of a renamed note in the base, each side would seem to have deleted one.
 */
export function stillAgreed(places: Agreements['places'], { present, former, shared }: Rewrite): Agreements['places'] {
  const entries = Object.entries(places).map(([place, agreed]): [string, Agreement] => {
    const known = new Map(agreed.files);
    const isAgreedIn = (folders: Folders, name: string): boolean =>
      folders.get(place)?.files.get(name)?.blob === known.get(name);
    const files = new Map<string, string>();
    for (const [name, { blob }] of shared.get(place)?.files ?? [])
      if (isAgreedIn(former, name) && !isAgreedIn(present, name)) files.set(name, blob);
    for (const [name, blob] of agreed.files) if (isAgreedIn(present, name)) files.set(name, blob);
    return [place, { ...withFiles(agreed, files), stamp: undefined, undoable: [] }];
  });
  return Object.fromEntries(entries);
}
