// "`total` in `cart.ts`". The anchor is the file that declares the name, which may have moved while the file stayed.
import { isSource } from '../../base/file-roles';
import { sentencesOf } from '../../document/clauses';
import { declarationIn } from '../references/declarations';
import { type Anchor, linesWith, type Reading, type Subject } from './anchor';
import { MAX_FILES_A_NAME } from './key-search';
import type { Snapshot } from './snapshots';

/** In code marks, alone or as a member, and of several parts. */
const NAME = /(?<=`|`\w+\.)\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*(?=[`(])/g;

/** The names that a line places in a file which has no such word, and does not pass on all of another's either. */
export async function strayNamesOf({ value, source, files: [file], now }: Subject): Promise<string[]> {
  const { kind, written, before, after } = value;
  if (kind !== 'home' || source.isNote || !file || !isSource(file) || !file.endsWith(written.replace(/.*\//, '')))
    return [];
  const sentence = sentencesOf(before + written + after).find((each) => each.includes(written));
  const names = [...new Set(sentence?.match(NAME))];
  const has = await Promise.all(
    names.map((name) => linesWith(now, file, new RegExp(`\\b${name}\\b|(?:export|import) \\*(?! as)|::\\*`, 'g'))),
  );
  return names.filter((_, at) => has[at]?.length === 0);
}

async function declarationsOf(name: string, snapshot: Snapshot, path: string): Promise<Reading[]> {
  const lines = await linesWith(snapshot, path, new RegExp(`\\b${name}\\b`, 'g'));
  const found = lines.find(({ code }) => declarationIn(code, name, path)?.firmness === 'declaration');
  return found ? [{ path, id: name, value: path, ...found }] : [];
}

export function homeAnchors(subject: Subject, names: string[], pathsWith: (word: string) => string[]): Anchor[] {
  const { value, files } = subject;
  const [file = ''] = files;
  // What the line leaves out of the old path, it may leave out of the new one.
  const leftOut = file.endsWith(value.written) ? file.slice(0, -value.written.length) : '';
  const spell = ({ path }: Reading): string => (path.startsWith(leftOut) ? path.slice(leftOut.length) : path);
  return names
    .filter((name) => pathsWith(name).length <= MAX_FILES_A_NAME)
    .map((name) => ({
      kind: 'home',
      key: name,
      read: async (snapshot) =>
        (await Promise.all([file, ...pathsWith(name)].map((path) => declarationsOf(name, snapshot, path)))).flat(),
      agrees: ({ path }) => path === file,
      spell,
      // A line that opens with the file is about that, and one with more names may be right about those.
      rewrite: (now) =>
        /\p{L}/u.test(value.before) && (value.before + value.after).match(NAME)?.length === 1 ? spell(now) : undefined,
    }));
}
