// Once a value is known to be a secret, it is one wherever it stands, with or without a label.

import { percentDecoded } from '../../base/escape';
import { shortHash } from '../../base/hash';
import { fingerprintOf, HEAD_LENGTH, rolled, SLOTS, shapeOf, slotOf, slotOfHead } from './fingerprint';

export interface Range {
  start: number;
  end: number;
}

/** A shorter value turns up by chance, so it counts only where it was found. */
const MIN_LENGTH = HEAD_LENGTH;
const MIN_CUT_LENGTH = 4;
const MIN_WORD_LENGTH = 8;
const MIN_KEY_LINE_LENGTH = 16;
/** Up to this many values, looking for each in turn is the quickest way to rule a text out. */
const FEW = 16;

const isWord = (value: string): boolean => /^[a-z]+$/i.test(value);
const isNumber = (value: string): boolean => /^\d+$/.test(value);

/** How a value is written in a URL, a quoted string or Markdown. A key counts line by line, as it gets wrapped anew. */
function spellingsOf(value: string): string[] {
  if (/\n|\\n/.test(value) && value.length > 4 * MIN_KEY_LINE_LENGTH)
    return value.split(/(?:[\s>]|\\[nr])+/).filter((line) => line.length >= MIN_KEY_LINE_LENGTH);
  const plain = percentDecoded(value).toWellFormed();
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

/** A plain word can be a password in one place, and is no more than a word in every other. */
export const isDistinctive = (value: string): boolean => /\P{L}/u.test(value) || value.length >= 16;

/** What finds these values again, in each of their spellings. */
export const fingerprintsOf = (values: readonly string[]): string[] =>
  [...new Set(values.flatMap(spellingsOf))].map(fingerprintOf);

/** `KnownSecrets` as one text, which is quick to send to another thread. */
export type PackedSecrets = string;

/** Secrets, by their values or by their fingerprints, ready to be looked for in any text. */
export class KnownSecrets {
  readonly values: readonly string[];
  /** Of the secrets whose values are not at hand. */
  readonly fingerprints: ReadonlySet<string>;
  readonly #values: ReadonlySet<string>;
  readonly #spellings: ReadonlySet<string>;
  /** The same, where they are few and there are no others. */
  readonly #few?: readonly string[];
  /** By slot, the lengths of the spellings, longest first. */
  readonly #lengths = new Map<number, number[]>();
  /** The same slots as bits, which are quicker to ask. */
  #slots?: Uint8Array;
  #version?: string;
  #packed?: PackedSecrets;
  /** A thread gets the same ones with task after task. */
  static #last?: KnownSecrets;

  constructor(values: Iterable<string> = [], fingerprints: Iterable<string> = []) {
    this.#values = new Set(values);
    this.values = [...this.#values];
    this.#spellings = new Set(this.values.flatMap(spellingsOf));
    const others = new Set(fingerprints);
    for (const spelling of others.size > 0 ? this.#spellings : []) others.delete(fingerprintOf(spelling));
    this.fingerprints = others;
    if (others.size === 0 && this.#spellings.size <= FEW) this.#few = [...this.#spellings];
    const shapes = [...this.#spellings].map((each): [number, number] => [slotOf(each), each.length]);
    for (const [slot, length] of [...shapes, ...[...others].map(shapeOf)].sort((a, b) => b[1] - a[1])) {
      const lengths = this.#lengths.get(slot) ?? [];
      if (lengths.at(-1) !== length) this.#lengths.set(slot, [...lengths, length]);
    }
  }

  static from(packed: PackedSecrets): KnownSecrets {
    if (KnownSecrets.#last?.packed !== packed) KnownSecrets.#last = new KnownSecrets(...JSON.parse(packed));
    return KnownSecrets.#last;
  }

  get packed(): PackedSecrets {
    this.#packed ??= JSON.stringify([this.values, [...this.fingerprints]]);
    return this.#packed;
  }

  get isEmpty(): boolean {
    return this.values.length + this.fingerprints.size === 0;
  }

  /** Whether `findIn` misses a value that is too short, or finds only the lines of one that has several. */
  get needsLabels(): boolean {
    return this.values.some((value) => !this.#spellings.has(value));
  }

  /** With those of the values that are at hand. */
  get allFingerprints(): string[] {
    return [...this.fingerprints, ...fingerprintsOf(this.values)];
  }

  /** The same for the same secrets, so that a cache can depend on it. */
  get version(): string {
    this.#version ??= shortHash(this.allFingerprints.sort().join());
    return this.#version;
  }

  has(value: string): boolean {
    return this.#values.has(value) || this.#hasFingerprintOf(value);
  }

  /** These secrets and more. With nothing new it is the same object, which keeps masked texts cached. */
  with(values: readonly string[]): KnownSecrets {
    return values.every((value) => this.#values.has(value))
      ? this
      : new KnownSecrets([...this.values, ...values], this.fingerprints);
  }

  /** Every place where one of the secrets stands, in order and without overlaps. */
  findIn(text: string): Range[] {
    if (this.#few && !this.#few.some((spelling) => text.includes(spelling))) return [];
    this.#slots ??= this.#markSlots();
    const slots = this.#slots;
    const found: Range[] = [];
    for (let at = 0, head = 0, reached = 0; at < text.length; at += 1) {
      head = rolled(head, text.charCodeAt(at));
      const slot = slotOfHead(head);
      const start = at + 1 - HEAD_LENGTH;
      if (!((slots[slot >>> 3] ?? 0) & (1 << (slot & 7))) || start < reached) continue;
      const length = this.#lengthAt(text, start, slot);
      if (length === undefined) continue;
      reached = start + length;
      found.push({ start, end: reached });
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

  #markSlots(): Uint8Array {
    const slots = new Uint8Array(SLOTS / 8);
    for (const slot of this.#lengths.keys()) slots[slot >>> 3] = (slots[slot >>> 3] ?? 0) | (1 << (slot & 7));
    return slots;
  }

  #hasFingerprintOf(value: string): boolean {
    return this.fingerprints.size > 0 && this.fingerprints.has(fingerprintOf(value));
  }

  /** The length of the longest secret that starts at a place. */
  #lengthAt(text: string, start: number, slot: number): number | undefined {
    return this.#lengths.get(slot)?.find((length) => {
      const value = text.slice(start, start + length);
      if (value.length < length || !(this.#spellings.has(value) || this.#hasFingerprintOf(value))) return false;
      return !(isWord(value) || isNumber(value)) || standsAlone(text, { start, end: start + length });
    });
  }
}

export const NO_SECRETS = new KnownSecrets();
