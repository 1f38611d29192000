// How memory lies in the remote: `projects/NAME/` for each project and `user/`, with two small files of Memoscope's own
// in each. Whoever can push decides what is there, so nothing of it is trusted.

import * as z from 'zod';
import { jsonIn } from '../base/json';
import { originalOf } from '../document/leftovers';
import { textDatesSchema } from '../history/versions';
import type { TreeEntry } from './repository';

export const USER_FOLDER = 'user';
/** Whose folder it is. */
export const OWNER_FILE = '.memoscope/owner.json';
/** Each text's age and "still true" mark. */
export const DATES_FILE = '.memoscope/dates.json';

export const MAX_DEPTH = 12;
const MAX_NAME_BYTES = 240;
const MAX_PATH_LENGTH = 600;
const NOT_ON_WINDOWS = /[<>:"|?*]|[. ]$|~\d|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

export const ownerSchema = z.object({
  id: z.string().max(4096),
  /** The later identities of the project that the folder is named after. */
  aliases: z.array(z.string()).optional(),
  /** For a project that is known by its first commit: a recent one. */
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
});
export type Owner = z.output<typeof ownerSchema>;

/** By file name. An entry counts only while `text` is the start of the id of that file's text. */
export const datesSchema = z.record(z.string(), textDatesSchema.extend({ text: z.string() }));
export type RemoteDates = z.output<typeof datesSchema>;

export interface RemoteFolder {
  /** By name in composed Unicode. */
  files: Map<string, TreeEntry>;
  /** Files that an earlier one of the same composed name hides. */
  doubles: TreeEntry[];
  owner?: TreeEntry;
  dates?: TreeEntry;
}

export const emptyFolder = (): RemoteFolder => ({ files: new Map(), doubles: [] });

/** The remote's files by the folder that they belong to. Whatever else it holds is left alone. */
export function foldersIn(tree: readonly TreeEntry[]): Map<string, RemoteFolder> {
  const folders = new Map<string, RemoteFolder>();
  for (const entry of tree) {
    const [, place, written] = /^(user|projects\/[^/]+)\/(.+)$/s.exec(entry.path) ?? [];
    if (!place || !written) continue;
    const folder = folders.get(place) ?? emptyFolder();
    folders.set(place, folder);
    const name = written.normalize('NFC');
    if (name === OWNER_FILE) folder.owner = entry;
    else if (name === DATES_FILE) folder.dates = entry;
    else if (folder.files.has(name)) folder.doubles.push(entry);
    else folder.files.set(name, entry);
  }
  return folders;
}

/** Whether a name is that of a Markdown file inside its folder, and one that this system can hold. */
export function isSafeName(place: string, name: string, platform: NodeJS.Platform): boolean {
  const parts = name.split('/');
  const isPlain = (part: string, at: number): boolean =>
    /^[^.]/.test(part) &&
    !/[\\\p{Cc}\uFFFD]/u.test(part) &&
    Buffer.byteLength(part) <= MAX_NAME_BYTES &&
    part.endsWith('.md') === (at === parts.length - 1) &&
    !(platform === 'win32' && NOT_ON_WINDOWS.test(part));
  const isOffered = place !== USER_FOLDER || name === 'CLAUDE.md' || name.startsWith('rules/');
  return (
    isOffered &&
    parts.length <= MAX_DEPTH &&
    name.length <= MAX_PATH_LENGTH &&
    parts.every(isPlain) &&
    !originalOf(name)
  );
}

/** One of Memoscope's own files in the remote, or undefined if it is not what it should be. */
export const parsed = <T>(schema: z.ZodType<T>, bytes: Buffer | undefined): T | undefined =>
  schema.safeParse(jsonIn(String(bytes))).data;
