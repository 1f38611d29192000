// A dozen readers each search every text, mostly in vain. One pass looks for the clues of all their patterns at once,
// and tells which of them need not run.
import { cluesOf, EDGE, GAP, spell, withSingleEdges } from './clues';

/** Learning clues takes about as long as searching this many characters, so a few texts are just searched. */
export const LEARN_AFTER = 2_000_000;

/** Where a pass stands. */
interface State {
  /** The longest start of a clue that the text so far ends in. */
  start: string;
  /** The patterns that have a clue which the last character completed. */
  found?: bigint;
  /** By a character's place in `spellings`, filled on first use. */
  next: State[];
}

/** Each learnt pattern has a bit, unless it has no clues. */
const bits = new Map<RegExp, bigint | undefined>();
const unlearnt = new Set<RegExp>();
let searched = 0;

/** Every start of a clue, with the patterns of which it is a whole one. */
const starts = new Map([['', 0n]]);
const inClues = new Set<string>();
const states = new Map<string, State>();
/** The characters that have been met. All that no clue has share one spelling, which keeps the states small. */
const spellings = [EDGE];
const places = new Uint16Array(0x10000);

function learn(pattern: RegExp): void {
  const [clues, bit] = [cluesOf(pattern), 1n << BigInt(bits.size)];
  bits.set(pattern, clues && bit);
  for (const clue of clues ?? []) {
    for (let end = 1; end <= clue.length; end++) {
      const start = clue.slice(0, end);
      starts.set(start, (starts.get(start) ?? 0n) | (start === clue ? bit : 0n));
      inClues.add(clue.charAt(end - 1));
    }
  }
  states.clear();
  places.fill(0);
}

function placeOf(code: number): number {
  const own = spell(code);
  const spelling = code < 128 || own.split('').every((each) => inClues.has(each)) ? own : EDGE + GAP + EDGE;
  if (!spellings.includes(spelling)) spellings.push(spelling);
  places[code] = spellings.indexOf(spelling);
  return spellings.indexOf(spelling);
}

function stateAfter(before: string, spelling: string): State {
  const text = withSingleEdges(before + spelling);
  let [start, found] = [before, 0n];
  for (let end = before.length + 1; end <= text.length; end++) {
    const longer = start + text.charAt(end - 1);
    start = '';
    for (let from = longer.length - 1; from >= 0; from--) {
      const patterns = starts.get(longer.slice(from));
      if (patterns === undefined) continue;
      start = longer.slice(from);
      found |= patterns;
    }
  }
  const key = `${found} ${start}`;
  if (!states.has(key)) states.set(key, { start, found: found || undefined, next: [] });
  return states.get(key) as State;
}

function patternsWithCluesIn(text: string): bigint {
  let state = stateAfter('', EDGE);
  let found = 0n;
  for (let at = 0; at <= text.length; at++) {
    const place = at < text.length ? places[text.charCodeAt(at)] || placeOf(text.charCodeAt(at)) : 0;
    state = state.next[place] ??= stateAfter(state.start, spellings[place] as string);
    if (state.found !== undefined) found |= state.found;
  }
  return found;
}

/** A quick look at one text. */
export class Skim {
  readonly #text: string;
  #found = 0n;
  /** How many patterns had been learnt by the last pass. */
  #learnt = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** False only where the pattern has no match. It is remembered for good, so make it once. */
  mayMatch(pattern: RegExp): boolean {
    const bit = bits.get(pattern);
    if (bit === undefined) {
      if (!bits.has(pattern)) noteSearch(pattern, this.#text.length);
      return true;
    }
    if (this.#learnt < bits.size) [this.#found, this.#learnt] = [patternsWithCluesIn(this.#text), bits.size];
    return (this.#found & bit) !== 0n;
  }
}

function noteSearch(pattern: RegExp, length: number): void {
  unlearnt.add(pattern);
  searched += length;
  if (searched < LEARN_AFTER) return;
  unlearnt.forEach(learn);
  unlearnt.clear();
  searched = 0;
}
