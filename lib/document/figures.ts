import { isLarge, perContent } from '../base/content';
import { matchesOf } from '../base/matches';
import { codeSpansIn, isWithin } from './code';
import { type Language, perLanguage } from './lexicon/language';
import { lineCounter } from './lines';
import { documentOf, type MemoryDocument } from './model';

/** An amount of money or a percentage. Such facts go out of date sooner than others. */
interface Figure {
  text: string;
  start: number;
  line: number;
}

const NUMBER = String.raw`[\d０-９][\d０-９,.，]{0,20}`;
const SYMBOL = '[€£¥￥₩￦]';
const CODE = '(?:USD|EUR|GBP|JPY|KRW|CNY)';

const figureOf = perLanguage(({ part }) => {
  // A name in Latin letters must end there.
  const end = String.raw`(?!(?<=[a-zA-Z])\w)`;
  const spellings = [
    // `$1` alone is a shell argument, so one digit after a dollar sign needs cents, a magnitude or a period.
    String.raw`(?<![\\$])\$(?:\d[\d,]{1,20}(?:\.\d\d?)?(?<!,)|\d\.\d\d?|\d(?=[kKMB]\b|/${part('periods')}))[kKMB]?(?![a-zA-Z_{$])`,
    String.raw`(?:${SYMBOL}|\b${CODE})\s?${NUMBER}(?<![,.，])`,
    String.raw`(?<![\w.,%])${NUMBER}\s?${part('magnitudes')}{0,2}\s?(?:€|${CODE}|${part('currencies')})${end}`,
    String.raw`(?<![\w.,%/=])${NUMBER}(?:[%％](?![0-9A-Fa-f]{2}|[;sd"])|(?:\s|(?!%))${part('percent')}${end})`,
  ];
  return new RegExp(spellings.join('|'), 'g');
});

/** A quick test for whether a text can hold a figure. */
export const figureSignOf = perLanguage(
  ({ sign }) => new RegExp(`[$%％]|${SYMBOL}|${CODE}|${sign('currencies', 'percent')}`),
);

/** The figures in one line of prose, outside its code spans. */
export function figuresIn(line: string, language: Language): Omit<Figure, 'line'>[] {
  const spans = codeSpansIn(line);
  return matchesOf(figureOf(language), line)
    .filter(({ index }) => !isWithin(spans, index))
    .map(({ 0: text, index }) => ({ text, start: index }));
}

/** The figures after a file's frontmatter. Code is left out: `width: 100%` does not age. */
export function findFigures(document: MemoryDocument): Figure[] {
  const { text, bodyStart, languages } = document;
  if (!figureSignOf(languages[0]).test(text)) return [];
  const [lineAt, isCode] = [lineCounter(text), document.codeTest()];
  return matchesOf(figureOf(languages[0]), text)
    .filter(({ index }) => index >= bodyStart && !isCode(index))
    .map(({ 0: figure, index }) => ({ text: figure, start: index, line: lineAt(index) }));
}

export const figuresOf = perContent((content) => findFigures(documentOf(content)));
/** A large file's figures are a fact anyway. Those of 10,000 small ones are not worth holding. */
export const figureCountOf = perContent(
  (content) => (isLarge(content.text) ? figuresOf(content) : findFigures(documentOf(content))).length,
);
