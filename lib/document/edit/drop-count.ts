import type { StatedValue } from '../claims/values';
import { EVERY_LANGUAGE } from '../lexicon/language';
import type { TextEdit } from './text-edits';

/** What goes with a number: a space, a hyphen, or the word by which Korean, Japanese and Chinese count things. */
const TAIL = new RegExp(`^ ?${EVERY_LANGUAGE.any('counters')} ?|^[ -]`);

/** Takes a count out of its line. Brackets that hold nothing else go too, as does the start of a range. */
export function withoutCount({ start, end, before, after }: StatedValue): TextEdit {
  const [opening, closing] = [/ ?[(（]$/.exec(before), /^[^,;:()（）\d]{0,40}[)）]/.exec(after)];
  if (opening && closing) return { start: start - opening[0].length, end: end + closing[0].length, text: '' };
  const lead = /\d+ ?[-–~] ?$/.exec(before)?.[0].length ?? (before.endsWith('**') && after.startsWith('**') ? 2 : 0);
  const stars = lead === 2 && after.startsWith('**') ? 2 : 0;
  const tail = TAIL.exec(after.slice(stars))?.[0] ?? '';
  const gap = !/[ -]$/.test(tail) && before.at(-1 - lead) === ' ' ? 1 : 0;
  return { start: start - lead - gap, end: end + stars + tail.length, text: '' };
}
