import type { MemoryDocument } from './model';

/** A flag such as Scotland's is spelled with tag characters, and is no hidden text. */
const HIDDEN = /(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

const SIGN = /[\u202A-\u202E\u2066-\u2069\uDB40]/;

/** The offsets of direction overrides and tag characters. */
export function findHidden({ text, skim }: MemoryDocument): number[] {
  return skim.test(SIGN) ? [...text.matchAll(HIDDEN)].flatMap((match) => (match[1] ? [] : match.index)) : [];
}

export function withoutHidden(text: string): string {
  return text.replace(HIDDEN, '$1');
}

export function spelledOut(text: string): string {
  return text.replace(HIDDEN, (mark, flag) => flag ?? `<U+${mark.codePointAt(0)?.toString(16).toUpperCase()}>`);
}
