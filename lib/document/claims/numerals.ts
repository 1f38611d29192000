// Numbers that are written in words or in full-width digits.
import { EVERY_LANGUAGE } from '../lexicon/language';
import { phrasesOf } from '../lexicon/phrases';

/** The lists of `countWords` start at this. */
const FIRST = 2;
const LISTS = EVERY_LANGUAGE.lexicons.map(({ words }) => phrasesOf(words.countWords).map(String));
const WIDE_OFFSET = 0xfee0;

/** A number's word before what it counts. One of "twenty-two" or 二十三 is only a part of its number. */
export const NUMBER_WORD = new RegExp(
  String.raw`(?<![\w\uac00-\ud7a3十百千第-])(?:${LISTS.flat().join('|')})(?= [a-z]{3}| ?${EVERY_LANGUAGE.any('counters')})`,
  'gi',
);

/** A text of the same length, with plain digits in the place of full-width ones. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[０-９]+(?:[．，][０-９]+)*/g, (number) => number.normalize('NFKC'));

const listWith = (word: string): string[] | undefined => LISTS.find((list) => list.includes(word.toLowerCase()));

/** The number in plain digits. */
export function digitsOf(written: string): string {
  const list = /\d/.test(written) ? undefined : listWith(written);
  return list ? String(FIRST + list.indexOf(written.toLowerCase())) : withPlainDigits(written);
}

/** Plain digits in the manner of `written`. A number that has no word in its language stays in digits. */
export function inMannerOf(written: string, digits: string): string {
  if (/[０-９]/.test(written))
    return digits.replace(/[\d.,]/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + WIDE_OFFSET));
  const word = listWith(written)?.[Number(digits) - FIRST] ?? digits;
  return /^[A-Z]/.test(written) && listWith(written) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}
