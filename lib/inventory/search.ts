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

/** Folded text as UTF-8, a byte a character. One Korean word would otherwise double the size of a whole note. */
const packed = (folded: string): string => Buffer.from(folded).toString('latin1');

export const searchTextOf = perContent((content) => (content.encoding === 'binary' ? '' : packed(fold(content.text))));

function maskedSearchTextOf(content: Content, hidden: KnownSecrets): string {
  const masked = maskedTextOf(content, hidden);
  return masked === content.text ? searchTextOf(content) : packed(fold(masked));
}

const foldedNames = new WeakMap<MemoryFile, string>();

function foldedName(file: MemoryFile): string {
  if (!foldedNames.has(file))
    foldedNames.set(file, packed(fold(file.name ?? file.path.split(/[\\/]/).slice(-2).join('/'))));
  return foldedNames.get(file) as string;
}

/** The words of a query. Quotes keep a phrase together. */
export function termsOf(query: string): string[] {
  return [...fold(query).matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase]) => phrase ?? word);
}

/** A test for files whose name or text holds every word. With `hidden`, no secret can be guessed by asking. */
export function matcherFor(query: string, hidden?: KnownSecrets): (file: MemoryFile) => boolean {
  const terms = termsOf(query).map(packed);
  if (terms.length === 0) return () => true;
  return (file) => {
    const { content } = file;
    const text = content ? (hidden ? maskedSearchTextOf(content, hidden) : searchTextOf(content)) : '';
    return terms.every((term) => text.includes(term) || foldedName(file).includes(term));
  };
}

/**
 * Ranks files for a query, best first: 0 where it is the file's very name or path, with or without `.md`, 1 where
 * the name starts with it, 2 where the name holds every word, and 3 for a mention in the text.
 */
export function rankerFor(query: string): (file: MemoryFile) => number {
  const terms = termsOf(query).map(packed);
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
