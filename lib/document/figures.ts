import { perContent } from '../base/content';
import { matchesOf } from '../base/matches';
import { codeSpansIn } from './code';
import { lineCounter } from './lines';
import { documentOf, type MemoryDocument } from './model';

/** An amount of money or a percentage. Such facts go out of date sooner than others. */
export interface Figure {
  text: string;
  start: number;
  line: number;
}

const NUMBER = String.raw`[\d０-９][\d０-９,.，]{0,20}`;
const FIGURE = new RegExp(
  [
    // `$1` alone is a shell argument, so one digit after a dollar sign needs cents, a magnitude or a period.
    String.raw`(?<![\\$])\$(?:\d[\d,]{1,20}(?:\.\d\d?)?(?<!,)|\d\.\d\d?|\d(?=[kKMB]\b|/(?:mo|yr|year|day|user|seat|월|月)))[kKMB]?(?![a-zA-Z_{$])`,
    String.raw`(?:[€£¥￥₩￦]|\b(?:USD|EUR|GBP|JPY|KRW|CNY))\s?${NUMBER}(?<![,.，])`,
    String.raw`(?<![\w.,%])${NUMBER}\s?[천백만억조千百万萬億亿]{0,2}\s?(?:원(?![칙인본격소문래자리하형시])|엔(?![드진트티지])|달러|유로|위안|円|元(?![の素])|ドル|美元|€|(?:USD|EUR|GBP|JPY|KRW|CNY|dollars|euros|yen)\b)`,
    String.raw`(?<![\w.,%/=])${NUMBER}(?:[%％](?![0-9A-Fa-f]{2}|[;sd"])|\s?(?:percent\b|퍼센트|パーセント))`,
  ].join('|'),
  'g',
);

/** A quick test for whether a text can hold a figure. */
export const FIGURE_SIGN =
  /[$€£¥￥₩￦%％원엔円元]|달러|유로|위안|퍼센트|ドル|パーセント|USD|EUR|GBP|JPY|KRW|CNY|dollars|euros|yen|percent/;

/** The figures in one line of prose, outside its code spans. */
export function figuresIn(line: string): Omit<Figure, 'line'>[] {
  const spans = codeSpansIn(line);
  return matchesOf(FIGURE, line)
    .filter(({ index }) => !spans.some(([start, end]) => start <= index && index < end))
    .map(({ 0: text, index }) => ({ text, start: index }));
}

/** The figures after a file's frontmatter. Code is left out: `width: 100%` does not age. */
export function findFigures(document: MemoryDocument): Figure[] {
  const { text, bodyStart } = document;
  if (!FIGURE_SIGN.test(text)) return [];
  const [lineAt, isCode] = [lineCounter(text), document.codeTest()];
  return matchesOf(FIGURE, text)
    .filter(({ index }) => index >= bodyStart && !isCode(index))
    .map(({ 0: figure, index }) => ({ text: figure, start: index, line: lineAt(index) }));
}

export const figuresOf = perContent((content) => findFigures(documentOf(content)));
