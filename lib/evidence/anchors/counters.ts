// The ways in which Memoscope counts. Each count is a reading, whose id says what was counted.

import { posix } from 'node:path';
import { isTest } from '../../base/file-roles';
import { groupBy } from '../../base/group-by';
import { matchesOf } from '../../base/matches';
import { lineCounter } from '../../document/lines';
import type { Reading } from './anchor';

/** These stand beside a folder's contents, and people leave them out or not. */
const NO_MEMBER = /^(?:[._]|(?:index|mod|README|CLAUDE|AGENTS)\.)/i;

const tally = (path: string, ids: readonly string[]): Reading[] =>
  [...groupBy(ids, (id) => id)].map(([id, { length }]) => ({ path, id, value: String(length) }));

/** A folder's entries, files and folders: all, by type and at any depth. `files` are all that lie below it. */
export function countsInFolder(folder: string, files: readonly string[]): Reading[] {
  const names = files.map((path) => path.slice(folder.length + 1));
  const entries = [...new Set(names.map((name) => name.replace(/\/.*/, '/')))];
  const typeOf = (name: string): string => (name.endsWith('/') ? '*/' : `*${posix.extname(name)}`);
  const direct = entries.flatMap((name) => {
    const ids = [typeOf(name), '*'];
    if (name.startsWith('.')) return [];
    return NO_MEMBER.test(name) || isTest(name) ? ids : [...ids.map((id) => `own ${id}`), ...ids];
  });
  const deep = names.flatMap((name) => [`**/${typeOf(name)}`, '**', ...(isTest(name) ? ['** test'] : [])]);
  return tally(`${folder}/`, [...direct, ...deep]);
}

/** The highest number that a name in a folder starts with, as migrations do. */
export function highestIn(folder: string, files: readonly string[]): Reading[] {
  const numbers = files.flatMap((path) => /^\d+/.exec(path.slice(folder.length + 1))?.[0] ?? []).map(Number);
  return numbers.length > 1
    ? [{ path: `${folder}/`, id: 'highest', value: String(numbers.reduce((a, b) => Math.max(a, b))) }]
    : [];
}

/** How a line opens that declares one more of something: a decorator, a keyword, a call or the first key of an object. */
const OPENING =
  /^([ \t]*)(?:async |pub |public )?(@[\w.]+|\{ ?["']?\w+["']?:|CREATE (?:TABLE|INDEX|VIEW)|(?:export )?(?:async )?(?:def(?: test|(?! _))|class|function|fn|func|model|interface)(?=[ _])|export const|(?:\w+\.)*\w+(?=\((?:["'`]|$))|<[A-Z]\w+)/gim;
const LIST =
  /^[ \t]*(?:[\w"']+ )*?(?:enum (\w+)[^\n{]*\{|["']?(\w+)["']?(?:: ?[^=\n]{1,60})? ?[=:] ?(?:new Set\(|frozenset\()?[[{(])/gm;
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|#\s.*|\/\*[\s\S]*?\*\/|[[\]{}(),]|[^\s[\]{}(),"'`/#]+/g;
const MAX_LIST_LENGTH = 100_000;

/** How many items stand between the bracket that ends at `start` and its partner. */
function itemsAt(text: string, start: number): number {
  const rest = text.slice(start, start + MAX_LIST_LENGTH);
  let [depth, items, isOpen] = [0, 0, false];
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(rest)?.[0]; token; token = TOKEN.exec(rest)?.[0]) {
    if (/^(?:\/[/*]|#)/.test(token)) continue;
    if (']})'.includes(token) && depth-- === 0) return items;
    if (token === ',' && depth === 0) isOpen = false;
    else if (!isOpen) [items, isOpen] = [items + 1, true];
    if ('[{('.includes(token)) depth += 1;
  }
  return 0;
}

/** The lines that open alike. A router's verbs count as one. */
export function openingsIn(text: string, path: string): Reading[] {
  const openings = matchesOf(OPENING, text).map(({ 2: opening = '' }) =>
    opening.replace(/(?<=^@?(?:app|router|\w+Router))\.(?:get|post|put|patch|delete|route)$/, ' route endpoint'),
  );
  return tally(path, openings);
}

/** The items of each list, object and enum that has a name. */
export function listsIn(text: string, path: string): Reading[] {
  const lineAt = lineCounter(text);
  return matchesOf(LIST, text)
    .slice(0, 300)
    .map(({ 0: whole, 1: type, 2: name, index }) => ({
      path,
      id: type ?? name ?? '',
      value: String(itemsAt(text, index + whole.length)),
      line: lineAt(index),
    }));
}

export const linesIn = (text: string, path: string): Reading[] => [
  { path, id: 'lines', value: String(text.trimEnd().split('\n').length) },
];

const TEST =
  /^[ \t]*(?:(?:it|test)(?:\.\w+)?\(["'`\n]|(?:async )?def test|func Test|#\[(?:\w+::)?test\b|@[Tt]est\b|\[(?:Fact|Theory|Test|TestMethod)\b|it ["'])/gm;

export const testsIn = (text: string): number[] => [text.match(TEST)?.length ?? 0];

const TABLE = /^[ \t]*(?:(create|drop) table (?:if (?:not )?exists )?([\w."`]+)|model (\w+) \{)/gim;

/** The tables that a schema makes and drops, in order. */
export const tablesIn = (text: string): { name: string; isDropped: boolean }[] =>
  matchesOf(TABLE, text).map(({ 1: verb, 2: table, 3: model }) => ({
    name: (table ?? model ?? '').replace(/^.*\.|["`]/g, '').toLowerCase(),
    isDropped: verb?.toLowerCase() === 'drop',
  }));
