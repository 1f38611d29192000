// An entry that gives another number for a thing than its note does. The words around a number say what it is of.
import { type Content, perContent } from '../../base/content';
import { escapeRegExp } from '../../base/escape';
import { fold } from '../../base/fold';
import { matchesOf } from '../../base/matches';
import { dateSpellingsIn } from '../dates';
import type { Language } from '../lexicon/language';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import type { Drift } from './drift';

interface Figure {
  written: string;
  start: number;
  digits: string;
  /** Its currency or unit. */
  unit: string;
  /** The starts of the word before it, and of two after it. */
  before?: string;
  after: string[];
}

/** A number after a colon counts if a name stands before that, as in `localhost:8080`. Else it is part of a time. */
const FIGURE =
  /(?<![\w.,/#<>-]|[^a-z]:)([$€£¥₩v])?(\d{1,12}(?:[.,]\d{1,6}){0,4})(?![\d:/+]|[-.,]\d)(%|[a-z]{1,2}\b|[\u3040-\ud7a3])?(?![a-z_])/gi;
const REACH = 40;
/** Of a note's characters. Each figure in them is compared with each date, and with each figure of the entry. */
const MAX_READ = 64_000;

const stemsIn = (text: string): string[] =>
  (fold(text).match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, word < '\u3040' ? 4 : 2));

function figuresIn(text: string, language: Language): Figure[] {
  const dates = dateSpellingsIn(text, language);
  return matchesOf(FIGURE, text).flatMap(({ 0: whole, 1: mark = '', 2: written = '', 3: unit = '', index }) => {
    if (dates.some((date) => date.start <= index && index < date.start + date.written.length)) return [];
    const end = index + whole.length;
    const before = /[\p{L} :=*`~]*$/u.exec(text.slice(Math.max(0, index - REACH), index))?.[0] ?? '';
    const after = /^[\p{L} *-]*/u.exec(text.slice(end, end + REACH))?.[0] ?? '';
    // "Phase 2" is a name, and no amount.
    if (language.has('steps', before.trim().split(' ').at(-1) ?? '')) return [];
    return {
      written,
      start: index + mark.length,
      digits: written.replace(/[.,](?=\d{3}\b)/g, ''),
      unit: fold(mark + unit),
      before: stemsIn(language.without('afterNouns', language.without('insignificant', before))).at(-1),
      after: stemsIn(after.slice(0, language.matches('afterNouns', after)[0]?.index)).slice(0, 2),
    };
  });
}

const noteFiguresOf = perContent((note) =>
  figuresIn(maskedTextOf(note).slice(0, MAX_READ).normalize('NFC'), documentOf(note).languages[0]),
);

/** Two figures are of one thing if they have one unit, and count the same or follow the same word. */
const isOfSame = (a: Figure, b: Figure): boolean =>
  a.unit === b.unit && (b.after.includes(a.after[0] as string) || (a.before !== undefined && a.before === b.before));

/** An entry may give 2.4.1 as 2.4, and 3.46 as 3.5. */
const isRounded = ({ digits }: Figure, exact: Figure): boolean =>
  exact.digits.startsWith(`${digits}.`) ||
  Number(exact.digits).toFixed(Math.min(6, digits.split('.')[1]?.length ?? 0)) === digits;

export function figureDrifts(entry: string, note: Content, description: string, language: Language): Drift[] {
  const own = figuresIn(entry, language);
  const described = own.length > 0 ? figuresIn(description, language) : [];
  const lacks = (figures: Figure[], { digits }: Figure): boolean => !figures.some((each) => each.digits === digits);
  return own.flatMap((figure): Drift[] => {
    const isAbsent = !new RegExp(String.raw`(?<!\d[.,]?)${escapeRegExp(figure.written)}(?![.,]?\d)`).test(note.text);
    const rivalsIn = (figures: Figure[]) =>
      figures.filter((each) => lacks(own, each) && isOfSame(figure, each) && !isRounded(figure, each));
    const inDescription = lacks(described, figure) ? rivalsIn(described) : [];
    // A body is full of percentages that stand with the same words.
    if (inDescription.length === 0 && (!isAbsent || figure.unit === '%')) return [];
    const [now, ...others] = inDescription.length > 0 ? inDescription : rivalsIn(noteFiguresOf(note));
    if (!now || !others.every(({ digits }) => digits === now.digits)) return [];
    // A body that has the entry's figure may bear it out, and the description be the one that lags.
    const isSure = inDescription.length > 0 && isAbsent;
    return [{ kind: 'figure', was: figure.written, start: figure.start, now: now.written, isSure }];
  });
}
