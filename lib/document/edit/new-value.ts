import type { StatedValue } from '../claims/values';
import { EVERY_LANGUAGE } from '../lexicon/language';
import type { TextEdit } from './text-edits';

/** The Korean particles that follow the sound before them: the form after a consonant, and that after a vowel. */
const PARTICLES = [
  ['을', '를'],
  ['은', '는'],
  ['이', '가'],
  ['과', '와'],
  ['으로', '로'],
];
const PARTICLE = new RegExp(`^([\`*]*)(${PARTICLES.flat().join('|')})(?![가-힣])`);

/** 2, 4, 5 and 9 are read with a vowel at the end. 1, 7 and 8 end in ㄹ, after which 으로 is short too. */
const endsOpen = (number: string, particle: string): boolean =>
  (particle.endsWith('로') ? /[1245789]$/ : /[2459]$/).test(number);

/** Writes a new value in place of a stated one. A Korean particle after a number is made to fit it. */
export function withNewValue({ start, end, after }: StatedValue, text: string): TextEdit {
  const [whole = '', marks = '', particle = ''] = (/\d$/.test(text) && PARTICLE.exec(after)) || [];
  const fitting = PARTICLES.find((forms) => forms.includes(particle))?.[Number(endsOpen(text, particle))] ?? '';
  return { start, end: end + whole.length, text: text + marks + fitting };
}

/** A unit, and then what the brackets after it hold. */
const IN_BRACKETS = /^[`*]* ?\p{L}{0,12}[`*]* ?[(（][~≈= ]{0,2}([^)）]*)/u;

/** Whether brackets give an amount once more, as in "300 s (5 min)" and "3600 (one hour)". */
function isSaidAgain(after: string): boolean {
  const inside = IN_BRACKETS.exec(after)?.[1] ?? '';
  const [unit = '', amount] = inside.split(' ').reverse();
  // "(in ms)" only names the unit.
  const isInWords = !!amount && EVERY_LANGUAGE.has('units', unit) && !EVERY_LANGUAGE.has('afterNouns', ` ${amount} `);
  return /^\d/.test(inside) || isInWords;
}

/**
 * Whether the new value would set a line against itself. That is so where the line says the old one again in another
 * unit or in a link's address, or already speaks of the new one, as in "Use v1, never v2".
 */
export function wouldContradict({ kind, written, before, after }: StatedValue, text: string): boolean {
  if (kind !== 'number') return false;
  const has = (words: string, number: string): boolean =>
    words.match(/(?<![\w.])v?\d+(?:[.,]\d+)*/g)?.includes(number) === true;
  const address = /^[^[\]]*\]\(([^)\s]*)/.exec(after)?.[1] ?? '';
  return isSaidAgain(after) || has(address, written) || has(`${before} ${after}`, text);
}
