import type { Content } from '../../base/content';
import { distinctBy } from '../../base/group-by';
import { matchesOf } from '../../base/matches';
import { sentencesOf } from '../clauses';
import { blank } from '../code';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { lineOf } from '../parse';
import { perStatement, type Statement } from '../statements';
import type { Mention } from './mentions';
import { withPlainDigits } from './numerals';
import { mentionsByLine } from './stance';

/** Something that a line says is still to come: a pull request or branch to be merged, or a path to be made. */
export interface Pending {
  kind: 'request' | 'branch' | 'path';
  written: string;
  line: number;
  mention?: Mention;
}

/** How many characters may lie between the thing and the words that say so. */
const REACH = 100;

const REQUEST = /(?<![\w/&-])(?:(?:PR|MR|pull request) ?[#!＃]?|[#＃]|(?<=\/)pull\/)(\d{1,6})\b/gi;
const BRANCH = /(?<![\w/.-])[a-z][\w-]*(?:\/[\w.-]*\w)+(?![\w/])|(?<=`)[a-z][\w.]*(?:-[\w.]+)+(?=`)/gi;

interface Placed extends Omit<Pending, 'line'> {
  start: number;
  end: number;
}

const placeOf = ({ 0: whole, index }: RegExpExecArray) => ({ start: index, end: index + whole.length });

const workIn = (text: string): Placed[] => [
  ...matchesOf(REQUEST, text).map((match): Placed => ({ kind: 'request', written: `#${match[1]}`, ...placeOf(match) })),
  ...matchesOf(BRANCH, text).map((match): Placed => ({ kind: 'branch', written: match[0], ...placeOf(match) })),
];

function pathsIn(content: Content, line: number): Placed[] {
  const first = documentOf(content).lines[line - 1]?.start ?? 0;
  return (mentionsByLine(content).get(line) ?? []).flatMap((mention): Placed | [] => {
    const { kind, written, start, end } = mention;
    return kind === 'path' ? { kind, written, mention, start: start - first, end: end - first } : [];
  });
}

function pendingIn({ line, language, fenced }: Statement, content: Content): Omit<Pending, 'line'>[] {
  const text = withPlainDigits(documentOf(content).lines[line - 1]?.text ?? '');
  if (fenced || text.length > 4000 || lineOf(content, line, maskedTextOf(content)) !== lineOf(content, line)) return [];
  const said = (list: 'notMerged' | 'notThereYet', things: () => Placed[]): Placed[] =>
    language.matches(list, text.replace(/~~[^~]*~~/g, blank)).flatMap((match) => {
      const { start: from, end: to } = placeOf(match);
      const lead = sentencesOf(text.slice(Math.max(0, from - REACH), from)).at(-1) ?? '';
      if (language.has('supposed', lead) || language.has('example', lead)) return [];
      const between = ({ start, end }: Placed): string => (end <= from ? text.slice(end, from) : text.slice(to, start));
      const isNear = (gap: string): boolean =>
        gap.length <= REACH &&
        sentencesOf(`${gap}X`).length === 1 &&
        !language.has('past', gap) &&
        !language.has('merged', gap);
      const near = things()
        .filter((each) => isNear(between(each)))
        .filter(({ start }) => !language.has('merged', text.slice(Math.max(0, start - 8), start)))
        .filter((each) => each.end <= from || between(each).length < 15)
        .sort((a, b) => between(a).length - between(b).length);
      // The words speak of the nearest thing, which may go by both its number and its branch.
      return distinctBy(near, ({ kind }) => kind);
    });
  const found = [...said('notMerged', () => workIn(text)), ...said('notThereYet', () => pathsIn(content, line))];
  return found.map(({ kind, written, mention }) => ({ kind, written, mention }));
}

export const pendingOf = perStatement(({ sign }) => [new RegExp(sign('notMerged', 'notThereYet'), 'i')], pendingIn, {
  withDescription: true,
});

export const pendingKey = ({ kind, written }: Pending): string => `${kind} ${written}`;
