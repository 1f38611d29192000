// Whether a file holds the words of a query: in its text, its name, its path or its project's name.

import { type Content, perContent } from '../base/content';
import { escapeRegExp } from '../base/escape';
import { withoutAccents } from '../base/fold';
import { maskedTextOf } from '../document/masked';
import type { KnownSecrets } from '../document/secrets';
import { INDEX_NAME } from '../loader/index-cut';
import type { MemoryFile } from '../projects/survey';

export const MAX_QUERY_LENGTH = 500;

/** Most texts come back as they are, which takes no more memory. So letter case is left to the patterns. */
const plain = (text: string): string => withoutAccents(text.normalize('NFKC'));
const plainPath = (path: string): string => plain(path).replaceAll('\\', '/');

export const searchTextOf = perContent(({ encoding, text }) => (encoding === 'binary' ? '' : plain(text)));

function maskedSearchTextOf(content: Content, hidden: KnownSecrets): string {
  const masked = maskedTextOf(content, hidden);
  return masked === content.text ? searchTextOf(content) : plain(masked);
}

/** A file, with what is searched of it. */
export interface Searchable {
  file: MemoryFile;
  project: string;
  /** As pages show it: from its memory folder or its project. Elsewhere, with the name of its folder. */
  name: string;
  /** Empty for a file that every project gets. */
  projectName: string;
  text: string;
}

export function searchableOf(file: MemoryFile, project: string): Searchable {
  const { path, layer, content } = file;
  const lastParts = (of: string, count: number): string => of.split(/[\\/]/).slice(-count).join('/');
  const isInProject = path.startsWith(project) && /[\\/]/.test(path.charAt(project.length));
  return {
    file,
    project,
    name: plainPath(file.name ?? (isInProject ? path.slice(project.length + 1) : lastParts(path, 2))),
    projectName: layer === 'user' || layer === 'managed' ? '' : plain(lastParts(project, 1)),
    text: content ? searchTextOf(content) : '',
  };
}

export interface Word {
  text: string;
  anywhere: RegExp;
  /** Not from the middle of a Latin word. Scripts without spaces have no such middle. */
  atWordStart: RegExp;
  /** The word as a piece of a path: in lower case, with forward slashes, and without a leading `~` or `.` folder. */
  asPath: string;
}

function wordOf(text: string): Word {
  const source = escapeRegExp(text);
  return {
    text,
    anywhere: new RegExp(source, 'i'),
    atWordStart: new RegExp(/^[a-z\d]/i.test(text) ? `(?<![a-z\\d])${source}` : source, 'i'),
    asPath: plainPath(text)
      .toLowerCase()
      .replace(/^[~.](?=\/)/, ''),
  };
}

/** Every way to write where a file is. */
export const pathsOf = ({ file, project, projectName, name }: Searchable): string[] =>
  [
    file.path,
    file.realPath,
    `${project}/${name}`,
    ...(file.layer === 'auto' ? [`/[${projectName}]/memory/${file.name ?? INDEX_NAME}`] : []),
  ].map((path) => plainPath(path).toLowerCase());

export class SearchQuery {
  /** Quotes keep a phrase together as one word. Outside them, a question mark is no part of the word before it. */
  readonly words: Word[];
  /** Only then are whole paths searched, since nearly all of them hold "claude" and "memory". */
  readonly isPath: boolean;
  readonly #hidden?: KnownSecrets;

  /** With `hidden`, no secret can be guessed by asking. */
  constructor(typed: string, hidden?: KnownSecrets) {
    this.words = [...plain(typed).matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase]) =>
      wordOf(phrase ?? word.replace(/(?<=[\p{L}\p{N}])\?$/u, '')),
    );
    this.isPath = /[\\/]/.test(typed);
    this.#hidden = hidden;
  }

  textOf({ file, text }: Searchable): string {
    return this.#hidden && file.content ? maskedSearchTextOf(file.content, this.#hidden) : text;
  }

  /** A test of whether the file holds a word. */
  testOf(searchable: Searchable): (word: Word) => boolean {
    const [text, paths] = [this.textOf(searchable), this.isPath ? pathsOf(searchable) : []];
    return ({ anywhere, atWordStart, asPath }) =>
      anywhere.test(text) ||
      anywhere.test(searchable.name) ||
      atWordStart.test(searchable.projectName) ||
      paths.some((path) => path.includes(asPath));
  }

  matches(searchable: Searchable): boolean {
    return this.words.every(this.testOf(searchable));
  }
}
