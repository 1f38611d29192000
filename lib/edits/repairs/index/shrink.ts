import { type IndexLine, readRows, sizeOf, writeRows } from '../../../document/index-file/lines';
import { findParts, isLong, type Part, textRows } from '../../../document/index-file/parts';
import { wordingFor } from '../../../document/wording';
import { cutIndexText, type IndexMeter, MAX_INDEX_LENGTH, MAX_INDEX_LINES } from '../../../loader/index-cut';
import { type Home, homesFor } from './homes';
import { indexRows } from './render';

/** An index this full needs more than the plain moves. They then go on until there is room to grow. */
const TOO_FULL = 0.9;
const ROOMY = 0.8;
/** Short notes stay, unless together they have this many lines. */
const MANY_NOTE_LINES = 30;
/** The share of the index that instructions may take before they too must move. */
const RULES_SHARE = 0.55;

export interface ShrinkInput {
  source: string;
  /** The names of the memories that each source line leads to. */
  targets: ReadonlyMap<number, readonly string[]>;
  /** How readily a memory's entry goes to a sub-index: the highest first. */
  rank(name: string): number;
  isTaken(name: string): boolean;
  /** What people decided, by a part's first line: whether it moves. */
  choices?: ReadonlyMap<number, boolean>;
  /** Move only the text in these ranges of lines, whatever the index then weighs. */
  only?: readonly (readonly [number, number])[];
}

export interface Shrunk {
  text: string;
  meter: IndexMeter;
  eol: string;
  parts: Part[];
  moved: ReadonlySet<Part>;
  homes: Home[];
  /** The source's rows that are still in the index. */
  kept: IndexLine[];
}

function fillOf(rows: readonly IndexLine[]): number {
  const { lines, length } = sizeOf(rows);
  return Math.max(lines / MAX_INDEX_LINES, length / MAX_INDEX_LENGTH);
}

/** The smallest count up to `most` that passes, or `most`. */
function leastCount(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Works out the index repair on text alone: what moves, where to, and the index that is left. */
export function shrinkIndex({ source, targets, rank, isTaken, choices = new Map(), only }: ShrinkInput): Shrunk {
  const { head, rows, eol } = readRows(source, targets);
  const words = wordingFor(source);
  const naming = { words, isTaken, logFile: rows.find((row) => row.kind === 'pointer')?.targets[0] };
  const parts = findParts(rows);
  const undecided = (...kinds: Part['kind'][]): Part[] =>
    parts.filter((part) => kinds.includes(part.kind) && !choices.has(part.line));
  const rowsOf = (some: readonly Part[]): IndexLine[] => some.flatMap((part) => part.rows);
  const moved = new Set(parts.filter((part) => choices.get(part.line)));
  const move = (some: readonly Part[]): void => {
    for (const part of some) moved.add(part);
  };

  const layOut = (entries: readonly IndexLine[] = []): { homes: Home[]; left: IndexLine[] } => {
    const chosen = new Set(entries);
    const movedParts = parts.filter((part) => moved.has(part));
    const inParts = new Set(rowsOf(movedParts.filter(({ kind }) => kind !== 'long')));
    const listed = rows.filter(
      (row) => chosen.has(row) || (chosen.has(row.under.at(-1) as IndexLine) && !inParts.has(row)),
    );
    const rest = movedParts
      .map((part) => (part.kind === 'long' ? { ...part, rows: part.rows.filter((row) => !chosen.has(row)) } : part))
      .filter((part) => part.rows.length > 0);
    const homes = homesFor(rest, listed, naming);
    return { homes, left: indexRows(rows, homes, words) };
  };
  const isTooFull = (): boolean => !only && fillOf(layOut().left) >= TOO_FULL;

  const prose = undecided('log', 'notes');
  if (only) {
    const inRun = ({ line }: IndexLine): boolean => only.some(([from, to]) => line >= from && line <= to);
    const touched = (some: Part[]): Part[] => some.filter((part) => textRows(part.rows).some(inRun));
    move([prose, undecided('rules'), undecided('long')].map(touched).find((some) => some.length > 0) ?? []);
  } else {
    move(prose.filter((part) => isLong(part.rows) || (part.kind === 'log' && part.series)));
    const short = prose.filter((part) => !moved.has(part));
    if (sizeOf(rowsOf(short)).lines >= MANY_NOTE_LINES || (isLong(rowsOf(short)) && isTooFull())) move(short);
  }
  if (!only && sizeOf(layOut().left).length >= MAX_INDEX_LENGTH * TOO_FULL) move(undecided('long'));
  if (isTooFull()) {
    const rules = undecided('rules').sort((a, b) => fillOf(b.rows) - fillOf(a.rows));
    move(
      rules.slice(
        0,
        leastCount(rules.length, (count) => fillOf(rowsOf(rules.slice(count))) <= RULES_SHARE),
      ),
    );
  }

  let entries: IndexLine[] = [];
  if (isTooFull()) {
    const ranked = rows
      .filter((row) => row.kind === 'link')
      .map((row) => ({ row, rank: row.targets.reduce((least, name) => Math.min(least, rank(name)), Number.MAX_VALUE) }))
      .sort((a, b) => b.rank - a.rank || b.row.line - a.row.line)
      .map(({ row }) => row);
    const fits = (count: number): boolean => fillOf(layOut(ranked.slice(0, count)).left) <= ROOMY;
    entries = ranked.slice(0, leastCount(ranked.length, fits));
    if (!fits(entries.length)) {
      move(undecided('log', 'notes', 'rules'));
      entries = ranked.slice(0, leastCount(ranked.length, fits));
    }
  }

  const { homes, left } = layOut(entries);
  const text = head + (/[^\n\uFEFF]$/.test(head) ? eol : '') + writeRows(left, eol);
  return { text, meter: cutIndexText(text).meter, eol, parts, moved, homes, kept: left.filter((row) => row.line > 0) };
}
