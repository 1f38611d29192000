// The files that answer a query best, and the lines that show why.

import { locationAt } from '../audit/quote';
import { escapeRegExp } from '../base/escape';
import { withoutAccents } from '../base/fold';
import { perList } from '../base/per-list';
import { inSlices, mapInSlices } from '../base/slices';
import { lineCounter } from '../document/lines';
import { STATUSES } from '../loader/types';
import type { MemoryFile, Survey } from '../projects/survey';
import { pathsOf, type Searchable, type SearchQuery, searchableOf, type Word } from './search';

const MAX_SNIPPETS = 3;
/** What the words count for in a file that Claude does not get, such as an archived note or a copy. */
const UNREAD_SHARE = 0.5;

/** How a file holds the words, best first. The first two need no line to show it. */
const FITS = ['very-name', 'name', 'phrase', 'line', 'words', 'inside-words', 'elsewhere'] as const;
type Fit = (typeof FITS)[number];

function fitterFor(query: SearchQuery): (searchable: Searchable, words: readonly Word[]) => Fit {
  const whole = `/${query.words.map(({ asPath }) => asPath).join(' ')}`.replace('//', '/');
  const phrase = new RegExp(query.words.map(({ atWordStart }) => atWordStart.source).join('\\s+'), 'i');
  const line = new RegExp(`^${query.words.map(({ atWordStart }) => `(?=.*?${atWordStart.source})`).join('')}`, 'im');
  return (searchable, words) => {
    const { name } = searchable;
    const names = query.isPath ? pathsOf(searchable) : [`/${name.toLowerCase()}`];
    if (names.some((each) => each.endsWith(whole) || each.endsWith(`${whole}.md`))) return 'very-name';
    if (words.every(({ atWordStart }) => atWordStart.test(name))) return 'name';
    const text = query.textOf(searchable);
    if (phrase.test(text)) return 'phrase';
    const holds = (pattern: RegExp): boolean => pattern.test(name) || pattern.test(text);
    if (words.every(({ atWordStart }) => holds(atWordStart))) return line.test(text) ? 'line' : 'words';
    return words.some(({ anywhere }) => holds(anywhere)) ? 'inside-words' : 'elsewhere';
  };
}

/** The files of some projects. A shared one is listed once, under the first. */
const searchablesIn = perList((surveys: readonly Survey[]) => {
  const seen = new Set<string>();
  const isNew = ({ realPath }: MemoryFile): boolean => seen.size < seen.add(realPath).size;
  return surveys.map(({ project, files }) => files.filter(isNew).map((file) => searchableOf(file, project.path)));
});

/** A file with the words that it holds. `weight` tells apart those that hold only some. */
interface Holder {
  searchable: Searchable;
  words: readonly Word[];
  weight: number;
}

/**
 * The files that hold some of the words. A word weighs more the fewer files hold it, and the longer it is:
 * among notes in another language, "does" is rare too. Bytes make a Korean syllable count for three letters.
 */
async function partialHolders(projects: readonly Searchable[][], query: SearchQuery): Promise<Holder[]> {
  const holders: Omit<Holder, 'weight'>[] = [];
  const counts = new Map<Word, number>();
  const all = projects.flat();
  await inSlices(all, (searchable) => {
    const words = query.words.filter(query.testOf(searchable));
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    if (words.length > 0) holders.push({ searchable, words });
  });
  const weightOf = (word: Word): number =>
    Math.log(1 + all.length / (counts.get(word) ?? 1)) * Buffer.byteLength(word.text);
  return holders.map(({ searchable, words }) => {
    const share = searchable.file.archived || searchable.file.status === 'skipped' ? UNREAD_SHARE : 1;
    return { searchable, words, weight: share * words.reduce((sum, word) => sum + weightOf(word), 0) };
  });
}

async function holdersOf(projects: readonly Searchable[][], query: SearchQuery): Promise<Holder[]> {
  const { words } = query;
  const holders: Holder[] = [];
  await inSlices(projects, (files) => {
    for (const searchable of files) if (query.matches(searchable)) holders.push({ searchable, words, weight: 0 });
  });
  return holders.length === 0 && words.length > 1 ? partialHolders(projects, query) : holders;
}

/** Lower comes first. Live files stand above archived ones, then good fits above poor ones, then near above far. */
function rankOf({ file, project, projectName }: Searchable, fit: Fit, near?: string): number {
  const place = FITS.indexOf(fit);
  const isFar = near !== undefined && project !== near && projectName !== '';
  const digits = [file.archived, fit !== 'very-name', place > FITS.indexOf('words'), isFar, place];
  return [...digits, STATUSES.indexOf(file.status)].reduce<number>((rank, each) => rank * 16 + Number(each ?? 0), 0);
}

/**
 * The files that hold every word, best first. Where none does, those that come closest. `near` is the project that
 * the user is looking at.
 */
export async function searchFiles(surveys: readonly Survey[], query: SearchQuery, near?: string) {
  const fitOf = fitterFor(query);
  const found = await mapInSlices(await holdersOf(searchablesIn(surveys), query), ({ searchable, words, weight }) => {
    const fit = fitOf(searchable, words);
    const byName = fit === 'very-name' || fit === 'name';
    return { searchable, words, weight, byName, rank: rankOf(searchable, fit, near) };
  });
  return found.sort((a, b) => b.weight - a.weight || a.rank - b.rank);
}

/** The lines of a file that hold the most words of the query, masked, with the words marked. */
export function snippetsOf(searchable: Searchable, query: SearchQuery) {
  const text = query.textOf(searchable);
  const pattern = new RegExp(query.words.map((word) => escapeRegExp(word.text)).join('|'), 'gi');
  const lineAt = lineCounter(text);
  const lines = new Map<number, Set<string>>();
  let fullLines = 0;
  for (const { 0: word, index } of text.matchAll(pattern)) {
    const line = lineAt(index);
    const words = lines.get(line) ?? new Set();
    const isNew = words.size < words.add(word.toLowerCase()).size;
    lines.set(line, words);
    if (isNew && words.size === query.words.length && ++fullLines === MAX_SNIPPETS) break;
  }
  const best = [...lines].sort(([, a], [, b]) => b.size - a.size).slice(0, MAX_SNIPPETS);
  return best.map(([line, [word = '']]) => {
    const quote = (locationAt(searchable.file, line, word).quote ?? '').normalize('NFC');
    const found = [...withoutAccents(quote).matchAll(pattern)];
    return { line, text: quote, marks: found.map(({ 0: it, index }): [number, number] => [index, index + it.length]) };
  });
}
