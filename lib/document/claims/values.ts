import { type Content, perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { hashOf } from '../../base/hash';
import { codeSpansIn, isWithin, type Span, spansOf } from '../code';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { signOf } from '../signs';
import type { LineKind, SourceLine } from '../source-lines';
import { MAX_STATEMENT_LENGTH, statementsIn } from '../statements';
import { type Mention, mentionsOf } from './mentions';
import { NUMBER_WORD, withPlainDigits } from './numerals';
import { leadInsOf } from './stance';

/** A value that a line states, with the words around it. Only the repository can tell what it is the value of. */
export interface StatedValue {
  /** A `place` is the line in `file:line`, a `home` a file beside a name, and a `command` a package manager with its verb. */
  kind: 'number' | 'text' | 'place' | 'home' | 'command';
  written: string;
  line: number;
  lineKind: LineKind;
  /** The offsets of `written` in the file. */
  start: number;
  end: number;
  /** What stands directly before and after it on its line. */
  before: string;
  after: string;
  /** For one that fills a table's cell: the head of its column. */
  column?: string;
  /** The paths that its line names, the nearest first, or else those that it stands under. */
  paths: Mention[];
}

/** A file of bare digits has two million, and checking them takes gigabytes. Megabytes of real notes have fewer than this. */
export const MAX_VALUES = 100_000;
/** How many characters to each side of a value can be its key. */
const REACH = 80;
const MAX_PATHS = 3;

const MANAGER = '(?:npm|pnpm|yarn|bun|poetry|uv|pipenv|pdm)';
const SIGN = signOf(
  NUMBER_WORD,
  /[\d０-９]|[=:] ?["'`a-z]|_[A-Z]+`|\.[a-z]{1,5}`/,
  new RegExp(String.raw`\b${MANAGER}\b`, 'i'),
);

const NUMBER = /(?<![\w.,$€£₩¥#])v?\d+(?:,\d{3}(?!\d)|_\d{3})*(?:\.\d+){0,3}(?:-(?:alpha|beta|rc)\.?\d*)?/g;
/** Dates, clock times, fractions, lists such as `6/7/8`, ids with digits and the parts of a link. */
const NO_VALUE =
  /\d{4}[-./]\d\d?[-./]\d\d?|(?<![\w.])\d\d?:\d\d(?::\d\d)?(?!\d)|(?<![\w.:])\d[\d.]*(?:\/\d[\d.]*)+|\b\d+[a-z]+\d\w*|\]\([^)\s]{0,300}\)|(?<=:\/\/[^\s/]{1,100})\/[^\s`)]*|~~[^~]*~~/gi;
/** After a key and its sign, or alone in code marks: `MODE=fast`, `strict: true`, `engine-v2-large`. */
const TEXT =
  /(?<=\w["'`*]{0,3} ?[=:][*]{0,2} ?["'`])[a-z][\w./@-]{1,60}(?=["'`])|(?<=[A-Z\d]=)[a-z][\w.-]{1,60}(?![\w.:/@-])|(?<=\w["'`]? ?[=:] ?)(?:true|false)\b|(?<=`)[a-z]+(?:-[a-z]+)*-[a-z]?\d[\w.-]{0,40}(?=`)/gi;
/** In code marks, a word or two after a constant: "`DEFAULT_MODE` is `fast`". */
const TEXT_OF_CONSTANT = /(?<=[A-Z]_[A-Z\d]{1,30}` ?\p{L}{1,10}(?: \p{L}{1,10})? ?`)[a-z][\w.-]{1,60}(?=`)/gu;
const NAME_IN_CODE = /[a-z][A-Z]\w*[`(]|_\w+[`(]/;
const LINE_NUMBERS = /^(?::|#L)(\d{1,6}(?:[-–]L?\d{1,6})?)(?![\d,]\d)/;
const COMMAND = new RegExp(
  String.raw`(?<=(?:^|\$|&&|;)\s{0,20}(?:[A-Z_]{1,40}=\S{1,60} ){0,3})${MANAGER}(?: (?:run )?[a-z][\w:-]*| *$)(?![\w./<{@])`,
  'g',
);
const MANAGER_AFTER_LABEL = new RegExp(String.raw`(?<=[:：|][\s*]{0,6})${MANAGER}\b(?! [a-z]{3})`, 'gi');

type Found = [kind: StatedValue['kind'], place: Span];

function commandsIn(text: string, fenced: boolean): Span[] {
  if (fenced) return spansOf(COMMAND, text);
  const inCode = codeSpansIn(text).flatMap(([start, end]) =>
    spansOf(COMMAND, text.slice(start + 1, end - 1), start + 1),
  );
  return [...inCode, ...spansOf(MANAGER_AFTER_LABEL, text)];
}

/** `paths` are the places of the line's paths. A number inside one is a part of its name. */
function valuesIn(text: string, from: number, fenced: boolean, paths: readonly Span[]): Found[] {
  const places = paths.flatMap(([, end]): Span[] => {
    const [whole = '', numbers] = LINE_NUMBERS.exec(text.slice(end, end + 20)) ?? [];
    return numbers ? [[end + whole.length - numbers.length, end + whole.length]] : [];
  });
  const taken = [...paths, ...places, ...spansOf(NO_VALUE, text)];
  const isFree = ([at]: Span): boolean => at >= from && !isWithin(taken, at);
  const texts = [TEXT, ...(text.includes('_') ? [TEXT_OF_CONSTANT] : [])].flatMap((pattern) => {
    const spans = spansOf(pattern, text).filter(isFree);
    taken.push(...spans);
    return spans;
  });
  const of = (kind: Found[0], spans: Span[]): Found[] => spans.map((span) => [kind, span]);
  return [
    ...of('place', places),
    ...of('home', NAME_IN_CODE.test(text) ? paths.filter(([, end]) => text[end] === '`') : []),
    ...of('text', texts),
    ...of('number', [...spansOf(NUMBER, text), ...spansOf(NUMBER_WORD, text)].filter(isFree)),
    ...of('command', commandsIn(text, fenced)),
  ].sort((a, b) => a[1][0] - b[1][0]);
}

function columnOf(content: Content, line: number, text: string, [from, to]: Span): string | undefined {
  if (!/\|[\s*`~]*$/.test(text.slice(0, from)) || !/^[\s*`]*(?:\||$)/.test(text.slice(to))) return undefined;
  const head = leadInsOf(content, line).find(({ kind }) => kind === 'table-head');
  const cell = head?.text.split('|')[text.slice(0, from).split('|').length - 1];
  const words = cell?.match(/\p{L}+/gu);
  return words?.join(' ').slice(0, REACH);
}

/** Everything in a file that could be a version, a setting, a count, a line of code or a package manager. */
export const statedValuesOf = perContent((content: Content): StatedValue[] => {
  const document = documentOf(content);
  const masked = maskedTextOf(content);
  const allPaths = mentionsOf(content).filter(({ kind }) => kind === 'path');
  const pathsByLine = groupBy(allPaths, ({ line }) => line);
  const pathsAbove = (line: number): Mention[] =>
    pathsByLine.size > 0 ? leadInsOf(content, line).flatMap(({ number }) => pathsByLine.get(number) ?? []) : [];
  const values: StatedValue[] = [];
  for (const { line, fenced } of statementsIn(document, SIGN, { shown: masked, withDescription: true })) {
    if (values.length >= MAX_VALUES) break;
    const { start: first, text: source, prefix, kind: lineKind } = document.lines[line - 1] as SourceLine;
    const text = withPlainDigits(masked.slice(first, first + Math.min(source.length, MAX_STATEMENT_LENGTH)));
    const own = pathsByLine.get(line);
    const spans = (own ?? []).map(({ start, end }): Span => [start - first, end - first]);
    const found = valuesIn(text, prefix.length, fenced, spans);
    const paths = own ?? (found.length > 0 ? pathsAbove(line) : []);
    for (const [kind, [from, to]] of found) {
      const [start, end] = [first + from, first + to];
      const distance = (path: Mention): number => Math.max(start - path.end, path.start - end);
      values.push({
        kind,
        written: masked.slice(start, end),
        line,
        lineKind,
        start,
        end,
        before: text.slice(Math.max(prefix.length, from - REACH), from),
        after: text.slice(to, to + REACH),
        column: lineKind === 'table-row' ? columnOf(content, line, text, [from, to]) : undefined,
        paths: paths.toSorted((a, b) => distance(a) - distance(b)).slice(0, MAX_PATHS),
      });
    }
  }
  return values;
});

/** Stands for a value together with what it is said of. Mending another value or a path on its line changes it little. */
export function valueKey({ kind, written, before, after, paths }: StatedValue): string {
  const words = [...(before.match(/\p{L}+/gu) ?? []).slice(-3), /\p{L}+/u.exec(after)?.[0]];
  return hashOf([kind, written, ...words, paths[0]?.written.split('/').findLast(Boolean)].join(' ')).slice(0, 12);
}
