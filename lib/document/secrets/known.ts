// Once a value is known to be a secret, it is one wherever it stands, with or without a label.

export interface Range {
  start: number;
  end: number;
}

/** A shorter value turns up by chance, so it counts only where it was found. */
const MIN_LENGTH = 6;
const MIN_CUT_LENGTH = 4;
const MIN_WORD_LENGTH = 8;
const MIN_KEY_LINE_LENGTH = 16;
/** Up to this many values, looking for each in turn is the quickest way to rule a text out. */
const FEW = 64;

const SLOTS = 4096;
const slotAt = (text: string, at: number): number =>
  (text.charCodeAt(at) * 961 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) % SLOTS;

const isWord = (value: string): boolean => /^[a-z]+$/i.test(value);
const isNumber = (value: string): boolean => /^\d+$/.test(value);

function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** How a value is written in a URL, a quoted string or Markdown. A key counts line by line, as it gets wrapped anew. */
function spellingsOf(value: string): string[] {
  if (/\n|\\n/.test(value) && value.length > 4 * MIN_KEY_LINE_LENGTH)
    return value.split(/(?:[\s>]|\\[nr])+/).filter((line) => line.length >= MIN_KEY_LINE_LENGTH);
  const plain = decoded(value).toWellFormed();
  return [
    value,
    plain,
    // Names and subjects that are made from a text are in lower case.
    ...(/\d/.test(plain) ? [plain.toLowerCase()] : []),
    plain.normalize('NFC'),
    plain.normalize('NFD'),
    encodeURIComponent(plain),
    encodeURIComponent(plain).replaceAll('!', '%21'),
    JSON.stringify(plain).slice(1, -1),
    plain.replaceAll("'", "''"),
    plain.replace(/[*_[\]|`]/g, '\\$&'),
  ].filter((spelling) => spelling.length >= (isWord(spelling) ? MIN_WORD_LENGTH : MIN_LENGTH));
}

/** A plain word or number inside a longer one, or as a part of a name or path, is something else. */
function standsAlone(text: string, { start, end }: Range): boolean {
  return (
    !/[a-z\d][-_./]?$/i.test(text.slice(Math.max(0, start - 2), start)) &&
    !/^[-_./]?[a-z\d]/i.test(text.slice(end, end + 2))
  );
}

/** Secret values, ready to be looked for in any text. */
export class KnownSecrets {
  readonly values: readonly string[];
  readonly #values: ReadonlySet<string>;
  readonly #spellings: ReadonlySet<string>;
  /** By their first characters, the lengths of the spellings, longest first. */
  readonly #lengths = new Map<string, number[]>();
  /** Marks the `slotAt` of each spelling, which rules out most places in a text without a copy of their letters. */
  readonly #slots = new Uint8Array(SLOTS);

  constructor(values: Iterable<string> = []) {
    this.#values = new Set(values);
    this.values = [...this.#values];
    this.#spellings = new Set(this.values.flatMap(spellingsOf));
    for (const spelling of [...this.#spellings].sort((a, b) => b.length - a.length)) {
      const head = spelling.slice(0, MIN_LENGTH);
      this.#slots[slotAt(head, 0)] = 1;
      const lengths = this.#lengths.get(head) ?? [];
      if (lengths.at(-1) !== spelling.length) this.#lengths.set(head, [...lengths, spelling.length]);
    }
  }

  has(value: string): boolean {
    return this.#values.has(value);
  }

  /** These values and more. With nothing new it is the same object, which keeps masked texts cached. */
  with(values: readonly string[]): KnownSecrets {
    return values.every((value) => this.#values.has(value)) ? this : new KnownSecrets([...this.values, ...values]);
  }

  /** Every place where one of the values stands, in order and without overlaps. */
  findIn(text: string): Range[] {
    if (this.#lengths.size <= FEW && ![...this.#lengths.keys()].some((head) => text.includes(head))) return [];
    const found: Range[] = [];
    for (let start = 0; start <= text.length - MIN_LENGTH; start += 1) {
      if (!this.#slots[slotAt(text, start)]) continue;
      const length = this.#lengths
        .get(text.slice(start, start + MIN_LENGTH))
        ?.find((each) => this.#standsAt(text, { start, end: start + each }));
      if (length === undefined) continue;
      found.push({ start, end: start + length });
      start += length - 1;
    }
    return found;
  }

  /** The parts of values that are left at the ends of a text which was shortened with `…`. */
  findCutIn(text: string): Range[] {
    const [cutsStart, cutsEnd] = [text.startsWith('…'), text.endsWith('…')];
    const found: Range[] = [];
    for (const value of cutsStart || cutsEnd ? this.#spellings : []) {
      for (let length = Math.min(value.length, text.length) - 1; length >= MIN_CUT_LENGTH; length -= 1) {
        if (cutsStart && text.startsWith(value.slice(-length), 1)) found.push({ start: 1, end: 1 + length });
        if (cutsEnd && text.endsWith(value.slice(0, length), text.length - 1))
          found.push({ start: text.length - 1 - length, end: text.length - 1 });
      }
    }
    return found;
  }

  #standsAt(text: string, range: Range): boolean {
    const value = text.slice(range.start, range.end);
    if (range.end > text.length || !this.#spellings.has(value)) return false;
    return !(isWord(value) || isNumber(value)) || standsAlone(text, range);
  }
}

export const NO_SECRETS = new KnownSecrets();
