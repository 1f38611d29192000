// Which lines Claude no longer gets after a plan, and which it gets at another time.

import { addToGroup, groupBy } from '../../base/group-by';
import { applyEdits } from '../../document/edit/text-edits';
import { splitLines } from '../../document/lines';
import { MemoryDocument } from '../../document/model';
import type { Entry } from '../../loader/types';
import type { Comparison, Side, Sides } from './sides';

/** When Claude gets a text. */
export type Scope =
  | { when: 'start' }
  | { when: 'paths'; patterns: readonly string[]; written: readonly string[]; base: string }
  | { when: 'folder'; folder: string }
  | { when: 'agent'; agent: string };

export interface LoadedLine {
  file: Entry;
  line: number;
  text: string;
  scope: Scope;
}

export interface LostLine extends LoadedLine {
  /** `cut`: it falls past the index's limit. `skipped`: its file no longer loads. `moved`: `now` holds it. */
  cause: 'cut' | 'skipped' | 'moved' | 'removed';
  /** The file that holds the line afterwards. */
  now?: Entry;
}

export interface ScopeChange {
  before: LoadedLine;
  after: LoadedLine;
}

function scopeOf({ scope, nestedIn, agent }: Entry): Scope {
  if (scope) return { when: 'paths', ...scope };
  if (nestedIn) return { when: 'folder', folder: nestedIn };
  return agent ? { when: 'agent', agent } : { when: 'start' };
}

/** Blank lines, fences and rules say nothing. */
const saysSomething = (text: string): boolean => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);

function loadedLines(entries: readonly Entry[]): LoadedLine[] {
  return entries.flatMap((file) => {
    const scope = scopeOf(file);
    const lines = (file.lines ?? []).filter(({ text }) => saysSomething(text));
    return lines.map(({ text, source }) => ({ file, line: source, text: text.trim(), scope }));
  });
}

/** A line without the names of files, so that it stays the same line when a link or import follows its file. */
function withoutTargets(text: string): string {
  const document = new MemoryDocument(text);
  const links = document.references.flatMap(({ start, end, label, target }) => {
    const isName = label && target.includes(text.slice(...label).replaceAll('`', ''));
    return [[start, end] as const, ...(isName ? [label] : [])];
  });
  const imports = document.imports.flatMap(({ written }) => document.importSpans(written));
  const edits = [...imports, ...links].map(([start, end]) => ({ start, end, text: '\0' }));
  return applyEdits(text, edits).replaceAll('`', '');
}

/** Takes out of `left` the lines of the two sides that have the same key, and returns them in pairs. */
function pairOff(left: Record<keyof ScopeChange, LoadedLine[]>, keyOf: (line: LoadedLine) => string): ScopeChange[] {
  if (left.before.length === 0 || left.after.length === 0) return [];
  const waiting = groupBy(left.after.toReversed(), keyOf);
  const pairs: ScopeChange[] = [];
  left.before = left.before.filter((before) => {
    const after = waiting.get(keyOf(before))?.pop();
    if (after) pairs.push({ before, after });
    return !after;
  });
  const paired = new Set(pairs.map(({ after }) => after));
  left.after = left.after.filter((line) => !paired.has(line));
  return pairs;
}

/** Returns a function that says what became of a line which no longer loads. */
function fateFinder(after: Side, { touched, placeAfter }: Comparison): (line: LoadedLine) => LostLine {
  const files = new Map(after.files.map((file) => [file.realPath, file]));
  const written = after.files.filter(({ realPath }) => touched.has(realPath));
  const holders = new Map<string, Entry[]>();
  for (const file of written)
    for (const text of file.content ? splitLines(file.content.text) : []) addToGroup(holders, text.trim(), file);
  return (line) => {
    const place = placeAfter(line.file.realPath);
    const own = files.get(place);
    const holding = holders.get(line.text) ?? [];
    const stays = !touched.has(place) || (own !== undefined && holding.includes(own));
    if (stays && own?.status === 'truncated') return { ...line, cause: 'cut', now: own };
    if (stays && line.file.content && !own?.lines) return { ...line, cause: 'skipped', now: own };
    const now = holding.find((file) => file !== own);
    return { ...line, cause: now ? 'moved' : 'removed', now };
  };
}

const keyOfEntry = (entry: Entry): string =>
  JSON.stringify([entry.realPath, entry.content?.hash ?? entry.lines, entry.lines?.length, scopeOf(entry)]);

export function compareLines({ before, after }: Sides, comparison: Comparison) {
  const [old, next] = [before.context?.entries ?? [], after.context?.entries ?? []];
  const differing = (some: readonly Entry[], others: readonly Entry[]): LoadedLine[] => {
    const same = new Set(others.map(keyOfEntry));
    return loadedLines(some.filter((entry) => !same.has(keyOfEntry(entry))));
  };
  const left = { before: differing(old, next), after: differing(next, old) };
  const inScope = ({ scope }: LoadedLine, text: string): string => `${JSON.stringify(scope)}\0${text}`;
  pairOff(left, (line) => inScope(line, `${comparison.placeAfter(line.file.realPath)}\0${line.text}`));
  pairOff(left, (line) => inScope(line, line.text));
  const rescoped = pairOff(left, ({ text }) => text);
  const relinked = pairOff(left, (line) => inScope(line, withoutTargets(line.text)));
  return {
    relinked,
    rescoped: [...rescoped, ...pairOff(left, ({ text }) => withoutTargets(text))],
    lost: left.before.length > 0 ? left.before.map(fateFinder(after, comparison)) : [],
    gained: left.after,
  };
}
