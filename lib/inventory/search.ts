import { locationAt } from '../audit/quote';
import { type Content, perContent } from '../base/content';
import { escapeRegExp } from '../base/escape';
import { fold } from '../base/fold';
import { perList } from '../base/per-list';
import { inSlices } from '../base/slices';
import { lineCounter } from '../document/lines';
import { maskedTextOf } from '../document/masked';
import type { KnownSecrets } from '../document/secrets';
import type { MemoryFile, Survey } from '../projects/survey';

export const MAX_QUERY_LENGTH = 500;
const MAX_SNIPPETS = 3;

/** For most files this is their very text, which takes no more memory. So letter case is left to the search. */
export const searchTextOf = perContent(({ encoding, text }) => (encoding === 'binary' ? '' : text.normalize('NFKC')));

function maskedSearchTextOf(content: Content, hidden: KnownSecrets): string {
  const masked = maskedTextOf(content, hidden);
  return masked === content.text ? searchTextOf(content) : masked.normalize('NFKC');
}

/** A note's name in its folder, or any other file's name with that of its folder. */
const nameOf = ({ name, path }: MemoryFile): string =>
  (name ?? path.split(/[\\/]/).slice(-2).join('/')).normalize('NFKC');

/** The words of a query, in their letter case. Quotes keep a phrase together. */
const wordsOf = (query: string): string[] =>
  [...query.normalize('NFKC').matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase]) => phrase ?? word);

export const termsOf = (query: string): string[] => wordsOf(query).map(fold);

/** A file, with what is searched of it. */
interface Searchable {
  file: MemoryFile;
  name: string;
  text: string;
}

const searchableOf = (file: MemoryFile): Searchable => ({
  file,
  name: nameOf(file),
  text: file.content ? searchTextOf(file.content) : '',
});

function testFor(query: string, hidden?: KnownSecrets): (searchable: Searchable) => boolean {
  const terms = wordsOf(query).map((word) => new RegExp(escapeRegExp(word), 'i'));
  return ({ file, name, text }) => {
    const shown = hidden && file.content ? maskedSearchTextOf(file.content, hidden) : text;
    return terms.every((term) => term.test(shown) || term.test(name));
  };
}

/** A test for files whose name or text holds every word. With `hidden`, no secret can be guessed by asking. */
export function matcherFor(query: string, hidden?: KnownSecrets): (file: MemoryFile) => boolean {
  const matches = testFor(query, hidden);
  return wordsOf(query).length === 0 ? () => true : (file) => matches(searchableOf(file));
}

/**
 * Ranks names for a query, best first: 0 where it is the file's very name or path, with or without `.md`, 1 where
 * the name starts with it, 2 where the name holds every word, and 3 for a mention in the text.
 */
function rankerFor(query: string): (name: string) => number {
  const terms = termsOf(query);
  const whole = `/${terms.join(' ')}`;
  return (written) => {
    const name = `/${written.toLowerCase()}`;
    if (!terms.every((term) => name.includes(term))) return 3;
    if (name.endsWith(whole) || name.endsWith(`${whole}.md`)) return 0;
    return name.startsWith(whole, name.lastIndexOf('/')) ? 1 : 2;
  };
}

/** The files of some projects. A shared one is listed once, under the first. */
const searchablesIn = perList((surveys: readonly Survey[]) => {
  const seen = new Set<string>();
  const isNew = ({ realPath }: MemoryFile): boolean => seen.size < seen.add(realPath).size;
  return surveys.map(({ project, files }) => ({ project: project.path, files: files.filter(isNew).map(searchableOf) }));
});

/** The files that match a query, best first. */
export async function searchFiles(surveys: readonly Survey[], query: string, hidden?: KnownSecrets) {
  const [matches, rankOf] = [testFor(query, hidden), rankerFor(query)];
  const found: { file: MemoryFile; project: string; rank: number }[] = [];
  await inSlices(searchablesIn(surveys), ({ project, files }) => {
    for (const each of files) if (matches(each)) found.push({ file: each.file, project, rank: rankOf(each.name) });
  });
  return found.sort((a, b) => a.rank - b.rank);
}

/** The first lines of a file that hold a word of the query, masked, with the words marked. */
export function snippetsOf(file: MemoryFile, query: string, hidden?: KnownSecrets) {
  if (!file.content || file.content.encoding === 'binary') return [];
  const folded = fold(hidden ? maskedTextOf(file.content, hidden) : file.content.text);
  const pattern = new RegExp(termsOf(query).map(escapeRegExp).join('|'), 'gi');
  const lineAt = lineCounter(folded);
  const lines = new Map<number, string>();
  for (const { 0: word, index } of folded.matchAll(pattern)) {
    if (!word || lines.set(lineAt(index), word).size >= MAX_SNIPPETS) break;
  }
  return [...lines].map(([line, word]) => {
    const text = (locationAt(file, line, word).quote ?? '').normalize('NFC');
    return {
      line,
      text,
      marks: [...text.matchAll(pattern)].map(({ 0: found, index }): [number, number] => [index, index + found.length]),
    };
  });
}
