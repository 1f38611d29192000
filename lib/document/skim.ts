// A dozen readers each search every text, mostly in vain. One pass looks for the clues of all their patterns at once,
// and tells on which lines each has to run.
import { ClueSearch } from './clue-search';
import { cluesOf } from './clues';

/** Learning clues takes about as long as searching this many characters, so a few texts are just searched. */
export const LEARN_AFTER = 2_000_000;

/** Each learnt pattern has a number, unless it has no clues. */
const numbers = new Map<RegExp, number | undefined>();
const clues: string[][] = [];
const unlearnt = new Set<RegExp>();
let searched = 0;
let search: ClueSearch | undefined;

/** Finds the first match of a pattern at or after an offset. The offsets must not fall from call to call. */
type Finder = (from: number) => RegExpExecArray | null;

function execFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** An entry is three numbers: a pattern's, and the start and end of a line that has one of its clues. */
const ENTRY = 3;

/** Where a pattern's next entry is, or else the list's end. */
function placeOf(number: number, found: readonly number[], from: number): number {
  let at = from;
  while (at < found.length && found[at] !== number) at += ENTRY;
  return at;
}

/** A quick look at one text. Patterns are remembered for good, so make each once. */
export class Skim {
  readonly text: string;
  /** The entries for its lines, in order. */
  #found: readonly number[] = [];
  /** How many patterns had clues at the last pass. */
  #learnt = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** False only where the pattern has no match. */
  mayMatch(pattern: RegExp): boolean {
    const number = this.#numberOf(pattern);
    return number === undefined || placeOf(number, this.#found, 0) < this.#found.length;
  }

  /** For a pattern that is not global. Here and below, `text` may have other white space than the skimmed one. */
  test(pattern: RegExp, text = this.text): boolean {
    return this.mayMatch(pattern) && pattern.test(text);
  }

  /** For a global pattern whose matches lie within a line. Undefined where there is no match. */
  finderOf(pattern: RegExp, text = this.text): Finder | undefined {
    const number = this.#numberOf(pattern);
    if (number === undefined) return (from) => execFrom(pattern, text, from);
    const found = this.#found;
    let at = placeOf(number, found, 0);
    if (at === found.length) return undefined;
    return (from) => {
      for (; at < found.length; at = placeOf(number, found, at + ENTRY)) {
        const [start, end] = [found[at + 1] as number, found[at + 2] as number];
        const match = from < end && execFrom(pattern, text.slice(0, end), Math.max(start, from));
        if (match) return match;
      }
      return null;
    };
  }

  /** Every match of such a pattern. */
  matchesOf(pattern: RegExp, text = this.text): RegExpExecArray[] {
    const [find, matches]: [Finder | undefined, RegExpExecArray[]] = [this.finderOf(pattern, text), []];
    for (let match = find?.(0); match; match = find?.(match.index + match[0].length)) matches.push(match);
    return matches;
  }

  #numberOf(pattern: RegExp): number | undefined {
    const number = numbers.get(pattern);
    if (number === undefined) {
      if (!numbers.has(pattern)) noteSearch(pattern, this.text.length);
    } else if (number >= this.#learnt) [this.#found, this.#learnt] = [linesWithClues(this.text), clues.length];
    return number;
  }
}

function linesWithClues(text: string): number[] {
  const found: number[] = [];
  let [start, end, firstOfLine] = [0, 0, 0];
  search ??= new ClueSearch(clues);
  search.run(text, (offset, patterns) => {
    if (offset >= end) {
      start = offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
      end = text.indexOf('\n', offset) + 1 || text.length + 1;
      firstOfLine = found.length;
    }
    for (const number of patterns)
      if (placeOf(number, found, firstOfLine) === found.length) found.push(number, start, end);
  });
  return found.slice();
}

function noteSearch(pattern: RegExp, length: number): void {
  unlearnt.add(pattern);
  searched += length;
  if (searched < LEARN_AFTER) return;
  for (const each of unlearnt) {
    const own = cluesOf(each);
    numbers.set(each, own && clues.push(own) - 1);
    if (own) search = undefined;
  }
  unlearnt.clear();
  searched = 0;
}
