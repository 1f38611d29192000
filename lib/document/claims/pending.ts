import type { Content } from '../../base/content';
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

function workIn(text: string): Placed[] {
  const placed = (kind: Pending['kind'], written: string, { 0: whole, index }: RegExpExecArray): Placed => ({
    kind,
    written,
    start: index,
    end: index + whole.length,
  });
  return [
    ...matchesOf(REQUEST, text).map((match) => placed('request', `#${match[1]}`, match)),
    ...matchesOf(BRANCH, text).map((match) => placed('branch', match[0], match)),
  ];
}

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
      const [from, to] = [match.index, match.index + match[0].length];
      const lead = sentencesOf(text.slice(Math.max(0, from - REACH), from)).at(-1) ?? '';
      if (language.has('supposed', lead) || language.has('example', lead)) return [];
      const between = ({ start, end }: Placed): string => (end <= from ? text.slice(end, from) : text.slice(to, start));
      const isNear = (gap: string): boolean =>
        gap.length <= REACH &&
        sentencesOf(`${gap}X`).length === 1 &&
        !language.has('past', gap) &&
        !language.has('merged', gap);
      const near = things()
        .filter(
          (each) =>
            isNear(between(each)) && !language.has('merged', text.slice(Math.max(0, each.start - 8), each.start)),
        )
        .filter((each) => each.end <= from || between(each).length < 15)
        .sort((a, b) => between(a).length - between(b).length);
      // The words speak of the nearest thing, which may go by both its number and its branch.
      return near.filter((each, at) => near.findIndex(({ kind }) => kind === each.kind) === at);
    });
  return [...said('notMerged', () => workIn(text)), ...said('notThereYet', () => pathsIn(content, line))].map(
    ({ kind, written, mention }) => ({ kind, written, mention }),
  );
}

export const pendingOf = perStatement(({ sign }) => [new RegExp(sign('notMerged', 'notThereYet'), 'i')], pendingIn, {
  withDescription: true,
});

export const pendingKey = ({ kind, written }: Pending): string => `${kind} ${written}`;
