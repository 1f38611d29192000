import { groupBy } from '../base/group-by';
import { parentOf } from '../base/parent-of';
import { perList } from '../base/per-list';
import { mentionsOf } from '../document/claims/mentions';
import { secretsOf } from '../document/masked';
import { bodyStartOf, fieldsOf } from '../document/parse';
import type { SourceTree } from '../projects/source-tree';
import type { Idea, Note } from './suggestion';

const MAX_FOLDERS = 3;
/** A longer note has more to it than one line can say. */
const MAX_ORDER_LENGTH = 600;

const stemOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');

/** Source files by their names. A class or a component is mostly called as its file is. */
const filesByStem = perList((files: readonly string[]) =>
  groupBy(
    files.filter((file) => file.includes('/') && !/^\.|\.md$/i.test(file)),
    stemOf,
  ),
);

/** What is said of the user is not for a file that the team reads, nor is a secret. */
export const mayPromote = ({ file }: Note): boolean =>
  fieldsOf(file.content).type !== 'user' && secretsOf(file.content).length === 0;

const isFeedback = ({ file }: Note): boolean => fieldsOf(file.content).type === 'feedback';

/** The folders that a note's paths and names lie in, each with a line that names it. A name in several places tells nothing. */
function foldersNamedBy({ file }: Note, tree: SourceTree) {
  return mentionsOf(file.content).flatMap(({ written, line }) => {
    const named = (filesByStem(tree.files).get(stemOf(written)) ?? []).filter(
      (path) => !/[./]/.test(written) || `/${path}`.endsWith(`/${written}`),
    );
    const [folder, other] = new Set(named.map(parentOf));
    return folder && !other ? { folder, file, line } : [];
  });
}

/** The folders that a group of preferences is about, if each of them names something there, and nothing elsewhere. */
export function scopeOf(
  notes: readonly Note[],
  tree: SourceTree,
): { folders: string[]; proof: Idea['proof'] } | undefined {
  if (!notes.every((note) => isFeedback(note) && mayPromote(note))) return undefined;
  const named = notes.map((note) => foldersNamedBy(note, tree));
  const all = [...new Set(named.flat().map(({ folder }) => folder))].sort();
  const folders = all.filter((folder) => !all.some((other) => folder.startsWith(`${other}/`)));
  const proof = named.flatMap(([first]) => first ?? []);
  // A pattern cannot hold such a name as it is.
  const isPlain = folders.every((folder) => !/[*?[\]{},!#\\]/.test(folder));
  return proof.length === notes.length && folders.length <= MAX_FOLDERS && isPlain ? { folders, proof } : undefined;
}

/** Whether a note is one order with its reason, and no more. */
export function isOneOrder(note: Note): boolean {
  const { text } = note.file.content;
  const body = text.slice(bodyStartOf(note.file.content));
  return isFeedback(note) && body.length <= MAX_ORDER_LENGTH && !/^\s*(?:[-*|#]\s|\d+\. |```)|[:：]\s*$/m.test(body);
}
