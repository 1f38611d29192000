// Looks for many clues in one pass over a text (Aho–Corasick). Each move is worked out on first use, and then costs one
// look into a table.
import { EDGE, GAP, spell } from './clues';

/** The start of some clue. */
interface Start {
  letter: string;
  before?: Start;
  next: Map<string, Start>;
  /** The numbers of the lists of which it is a whole clue. */
  lists: number[];
  /** The longest other start that it ends in. */
  shorter?: Start;
  /** Where its moves begin in the table. */
  row?: number;
}

const SPACE = 0x20;
const FIRST_ROWS = 512;

export class ClueSearch {
  readonly #root: Start = { letter: '', next: new Map(), lists: [] };
  readonly #letters = new Set<string>();
  /** The characters that have been met. All that no clue has share one spelling, which keeps the table small. */
  readonly #spellings = [EDGE];
  readonly #columns = new Uint16Array(0x10000);
  readonly #width: number;
  readonly #rows: Start[] = [this.#root];
  /** By row and column, the row that follows. It is negative where the move completes a clue, and 0 until it is known. */
  #table: Int32Array;
  readonly #completed = new Map<number, number[]>();

  constructor(lists: readonly (readonly string[])[]) {
    for (const [list, clues] of lists.entries()) for (const clue of clues) this.#add(clue).lists.push(list);
    // A character has one column, and so do those few whose capital is several letters.
    this.#width = 256 + this.#letters.size;
    this.#table = new Int32Array(FIRST_ROWS * this.#width);
    // The commonest characters lie side by side.
    for (let code = 0; code < 128; code++) this.#columnOf(code);
  }

  /** Tells `take` of each offset at which clues end, with their lists. */
  run(text: string, take: (offset: number, lists: readonly number[]) => void): void {
    const [columns, { length }] = [this.#columns, text];
    let row = this.#rowOf(this.#after(this.#root, EDGE));
    for (let at = 0; at <= length; at++) {
      const code = at < length ? text.charCodeAt(at) : SPACE;
      const move = row + (columns[code] || this.#columnOf(code));
      row = this.#table[move] || this.#learn(move);
      if (row > 0) continue;
      row = -row;
      take(at, this.#completed.get(move) as number[]);
    }
  }

  #add(clue: string): Start {
    return clue.split('').reduce((before, letter) => {
      const start = before.next.get(letter) ?? { letter, before, next: new Map(), lists: [] };
      before.next.set(letter, start);
      this.#letters.add(letter);
      return start;
    }, this.#root);
  }

  #columnOf(code: number): number {
    const own = spell(code);
    const isInClues = own.split('').every((each) => each === EDGE || this.#letters.has(each));
    const spelling = isInClues ? own : own.startsWith(EDGE) ? EDGE + GAP + EDGE : GAP;
    if (!this.#spellings.includes(spelling)) this.#spellings.push(spelling);
    this.#columns[code] = this.#spellings.indexOf(spelling);
    return this.#spellings.indexOf(spelling);
  }

  #after(start: Start, letter: string): Start {
    return start.next.get(letter) ?? (start.before ? this.#after(this.#shorter(start), letter) : start);
  }

  #shorter(start: Start): Start {
    const { before, letter } = start;
    start.shorter ??= before?.before ? this.#after(this.#shorter(before), letter) : this.#root;
    return start.shorter;
  }

  #rowOf(start: Start): number {
    start.row ??= (this.#rows.push(start) - 1) * this.#width;
    if (start.row >= this.#table.length) {
      const larger = new Int32Array(this.#table.length * 2);
      larger.set(this.#table);
      this.#table = larger;
    }
    return start.row;
  }

  #learn(move: number): number {
    let start = this.#rows[Math.floor(move / this.#width)] as Start;
    const lists: number[] = [];
    for (const letter of (this.#spellings[move % this.#width] as string).split('')) {
      if (letter === EDGE && start.letter === EDGE) continue;
      start = this.#after(start, letter);
      for (let end = start; end.before; end = this.#shorter(end)) lists.push(...end.lists);
    }
    if (lists.length > 0) this.#completed.set(move, lists);
    const row = this.#rowOf(start) * (lists.length > 0 ? -1 : 1);
    this.#table[move] = row;
    return row;
  }
}
