import { locationAt } from '../audit/quote';
import { type Content, perContent } from '../base/content';
import { escapeRegExp } from '../base/escape';
import { fold } from '../base/fold';
import { lineCounter } from '../document/lines';
import { maskedTextOf } from '../document/masked';
import type { KnownSecrets } from '../document/secrets';
import type { MemoryFile } from '../projects/survey';

export const MAX_QUERY_LENGTH = 500;
const MAX_SNIPPETS = 3;

/** For most files this is their very text, which takes no more memory. So letter case is left to the search. */
export const searchTextOf = perContent(({ encoding, text }) => (encoding === 'binary' ? '' : text.normalize('NFKC')));

function maskedSearchTextOf(content: Content, hidden: KnownSecrets): string {
  const masked = maskedTextOf(content, hidden);
  return masked === content.text ? searchTextOf(content) : masked.normalize('NFKC');
}

const foldedNames = new WeakMap<MemoryFile, string>();

function foldedName(file: MemoryFile): string {
  if (!foldedNames.has(file)) foldedNames.set(file, fold(file.name ?? file.path.split(/[\\/]/).slice(-2).join('/')));
  return foldedNames.get(file) as string;
}

/** The words of a query, in their letter case. Quotes keep a phrase together. */
const wordsOf = (query: string): string[] =>
  [...query.normalize('NFKC').matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase]) => phrase ?? word);

export const termsOf = (query: string): string[] => wordsOf(query).map(fold);

/** A test for files whose name or text holds every word. With `hidden`, no secret can be guessed by asking. */
export function matcherFor(query: string, hidden?: KnownSecrets): (file: MemoryFile) => boolean {
  const terms = wordsOf(query).map((word) => ({ folded: fold(word), pattern: new RegExp(escapeRegExp(word), 'i') }));
  if (terms.length === 0) return () => true;
  return (file) => {
    const { content } = file;
    const text = content ? (hidden ? maskedSearchTextOf(content, hidden) : searchTextOf(content)) : '';
    return terms.every(({ folded, pattern }) => pattern.test(text) || foldedName(file).includes(folded));
  };
}

/**
 * Ranks files for a query, best first: 0 where it is the file's very name or path, with or without `.md`, 1 where
 * the name starts with it, 2 where the name holds every word, and 3 for a mention in the text.
 */
export function rankerFor(query: string): (file: MemoryFile) => number {
  const terms = termsOf(query);
  const whole = `/${terms.join(' ')}`;
  return (file) => {
    const name = `/${foldedName(file)}`;
    if (name.endsWith(whole) || name.endsWith(`${whole}.md`)) return 0;
    if (name.startsWith(whole, name.lastIndexOf('/'))) return 1;
    return terms.every((term) => name.includes(term)) ? 2 : 3;
  };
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
