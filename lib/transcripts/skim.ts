const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;

/** Room for any path. What a longer string holds is message text. */
const MAX_STRING_BYTES = 8 * 1024;

/** Takes a JSON line of any length in pieces, and keeps its structure and the start of each string. */
export class Skimmer {
  readonly #kept: Buffer;
  #size = 0;
  #inString = false;
  #stringBytes = 0;
  #keeping = true;
  #escaped = false;
  #hexDigitsLeft = 0;

  constructor(maxBytes: number) {
    this.#kept = Buffer.allocUnsafe(maxBytes);
  }

  add(piece: Buffer): void {
    for (let at = 0; at < piece.length && this.#size <= this.#kept.length; at++) {
      const byte = piece[at] as number;
      if (this.#escaped) {
        this.#escaped = false;
        if (byte === LETTER_U) this.#hexDigitsLeft = 4;
      } else if (byte === QUOTE) {
        this.#inString = !this.#inString;
        this.#stringBytes = this.#hexDigitsLeft = 0;
        this.#keeping = true;
      } else if (this.#hexDigitsLeft > 0) this.#hexDigitsLeft -= 1;
      else if (this.#inString) {
        // Only here, between escapes, can a string be cut and stay valid.
        this.#keeping = ++this.#stringBytes <= MAX_STRING_BYTES;
        this.#escaped = byte === BACKSLASH;
      }
      if (this.#keeping) this.#kept[this.#size++] = byte;
    }
  }

  /** The shortened line; empty if even that is too long. */
  result(): Buffer {
    return this.#kept.subarray(0, this.#size > this.#kept.length ? 0 : this.#size);
  }
}
