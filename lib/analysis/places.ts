// What is kept of a text may not quote it, or a purge would not be whole. So each string of a kept fact is written as
// the places in the text that it is made from.

import { isRival } from '../document/claims/subjects';

/** Stands on both sides of such a string. JSON has no raw form feed. */
const MARK = '\f';
const PLACED = /\f([^\f]*)\f/g;
/** A start and a length. With a minus between them, the words are taken in lower case. */
const PLACE = /(\d+)([+-])(\d+)/g;

/** A string in JSON, with the key before it or, if it is itself a key, the colon after it. */
const STRING = /(?:"(\w+)":)?("[^"\\]*(?:\\.[^"\\]*)*")(:)?/g;
/** The values under these keys are Memoscope's own words. */
const OWN_KEYS = new Set(['kind', 'style', 'state', 'cause', 'fault', 'day', 'firstDay']);

const SEPARATOR = /([ /`])/;
/** A text is searched this many times over at most, so that a hostile one costs no more. */
const MAX_PASSES = 200;
/** The words of one fact lie about this close together, in any order. */
const NEAR = 400;

/** Finds strings in one text. Facts mostly come in the text's order, so each search starts near the last one's end. */
export class Placer {
  readonly #text: string;
  readonly #known = new Map<string, string | undefined>();
  #lowerCase?: string;
  #from = 0;
  #lengthLeft: number;

  constructor(text: string) {
    this.#text = text;
    this.#lengthLeft = text.length * MAX_PASSES;
  }

  /** Some JSON without its quotes, or undefined if one of its strings cannot be made from the text. */
  withPlaces(json: string): string | undefined {
    let isWhole = true;
    const placed = json.replace(STRING, (all, key: string | undefined, literal: string, colon?: string) => {
      if (!isWhole || colon || OWN_KEYS.has(key ?? '')) return all;
      const places = this.#placesOf(JSON.parse(literal));
      isWhole = places !== undefined;
      return `${all.slice(0, -literal.length)}${MARK}${places}${MARK}`;
    });
    return isWhole ? placed : undefined;
  }

  #placesOf(words: string): string | undefined {
    // A string that was put together stands nowhere, so only its parts are worth a search of the whole text.
    const known = this.#known.get(words) ?? this.#placeOf(words, NEAR) ?? this.#placesOfParts(words);
    this.#known.set(words, known);
    return known;
  }

  #placesOfParts(words: string): string | undefined {
    const parts = words.split(SEPARATOR).map((part, at) => {
      if (at % 2 === 1) return part;
      // "Use tabs" also forbids spaces, and that word comes from the lexicon.
      return this.#placeOf(part) ?? (isRival(part) ? part : undefined);
    });
    return parts.includes(undefined) ? undefined : parts.join('');
  }

  #placeOf(words: string, reach = this.#text.length): string | undefined {
    if (words === '') return '';
    if (words === words.toLowerCase()) {
      this.#lowerCase ??= this.#text.toLowerCase();
      const start = this.#find(this.#lowerCase, words, reach);
      if (start < 0) return undefined;
      // A few letters change their length with their case, which moves all after them.
      if (this.#text.slice(start, start + words.length).toLowerCase() === words) return `${start}-${words.length}`;
    }
    const start = this.#find(this.#text, words, reach);
    return start < 0 ? undefined : `${start}+${words.length}`;
  }

  /** Looks no further than `reach` from the last find. */
  #find(text: string, words: string, reach: number): number {
    if (this.#lengthLeft < 0) return -1;
    const offset = Math.max(0, this.#from - reach);
    const part = text.slice(offset, this.#from + reach + words.length);
    const from = Math.max(0, this.#from - NEAR - offset);
    const ahead = part.indexOf(words, from);
    const start = ahead >= 0 ? ahead : part.lastIndexOf(words, from);
    this.#lengthLeft -= ahead >= 0 ? ahead - from : part.length - Math.max(start, 0);
    if (start < 0) return -1;
    this.#from = offset + start + words.length;
    return offset + start;
  }
}

/** The JSON that `Placer` was given. */
export function withQuotes(json: string, text: string): string {
  const wordsAt = (_: string, start: string, sign: string, length: string): string => {
    const words = text.slice(Number(start), Number(start) + Number(length));
    return sign === '+' ? words : words.toLowerCase();
  };
  return json.replace(PLACED, (_, places: string) => JSON.stringify(places.replace(PLACE, wordsAt)));
}
