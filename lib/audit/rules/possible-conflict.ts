import { basename } from 'node:path';
import { distinctBy, groupBy } from '../../base/group-by';
import { type Directive, prohibitionsOf, wishesOf } from '../../document/claims/directives';
import { lineCountingOn, rejectedBy } from '../../document/claims/rejections';
import { statesOf } from '../../document/claims/states';
import { signOfSubjects } from '../../document/claims/subjects';
import { documentOf } from '../../document/model';
import { LAYERS } from '../../loader/types';
import { locationAt } from '../quote';
import type { Hit, Rule, TextFile } from '../rule';
import { isLog, isProseForClaude } from '../scope';

/** `prevails` is the path of the side that is meant to win, where the layers decide it. */
interface Data {
  subject: string;
  prevails?: string;
}

const MAX_RELATED = 5;

interface FileLine {
  file: TextFile;
  line: number;
}

type Side = FileLine & Directive;

/** Files that are never in one conversation's view for the same work cannot contradict each other. */
function meet(a: FileLine, b: FileLine): boolean {
  const area = ({ file }: FileLine): string | undefined => file.nestedIn ?? file.scope?.patterns.join() ?? file.agent;
  return a.file !== b.file && (!area(a) || !area(b) || area(a) === area(b));
}

/** Managed policy cannot be overruled. Otherwise the later, narrower instruction is meant to win. Auto memory is none. */
function prevailing(a: TextFile, b: TextFile): string | undefined {
  const rank = ({ layer }: TextFile): number =>
    layer === 'managed' ? LAYERS.length : layer === 'auto' ? Number.NaN : LAYERS.indexOf(layer);
  return rank(a) > rank(b) ? a.path : rank(b) > rank(a) ? b.path : undefined;
}

function conflictOf(subject: string, first: FileLine, others: readonly FileLine[]): Hit<Data> {
  const spot = locationAt(first.file, first.line);
  const related = distinctBy(others, ({ file }) => file)
    .slice(0, MAX_RELATED)
    .map(({ file, line }) => locationAt(file, line));
  const prevails = others[0] && prevailing(first.file, others[0].file);
  return {
    ...spot,
    related,
    about: [spot, ...related].map(({ quote }) => quote).join('\n'),
    // Other subjects are sorted stems, which read badly. The two lines are quoted anyway.
    values: { subject: /^`(.*)`$/.exec(subject)?.[1] ?? 'none', prevails: prevails ?? 'none' },
    data: { subject, prevails },
  };
}

function clashingOrders(files: readonly TextFile[]): Hit<Data>[] {
  const forbidden = files.flatMap(({ content }) => prohibitionsOf(content).map(({ subject }) => subject));
  const sign = signOfSubjects(forbidden);
  const directivesOf = ({ content }: TextFile) =>
    [
      ...(forbidden.length > 0 && sign.test(content.text.normalize('NFC')) ? wishesOf(content) : []),
      ...prohibitionsOf(content),
    ].sort((a, b) => a.line - b.line);
  const sides = files.flatMap((file): Side[] => [
    ...directivesOf(file).map((each) => ({ ...each, file })),
    ...statesOf(file.content).map(({ subject, state, line }) => ({
      subject: `\`${subject}\``,
      wanted: state === 'enabled',
      line,
      file,
    })),
  ]);
  const told = new Set<string>();
  return [...groupBy(sides, ({ subject }) => subject)].flatMap(([subject, all]) => {
    const against = all.filter(({ wanted }) => !wanted).slice(0, 50);
    // A file that says both has its own reasons, such as a rule and its exception.
    const isTorn = ({ file, wanted }: Side): boolean =>
      all.slice(0, 200).some((other) => other.file === file && other.wanted !== wanted);
    const first =
      against.length > 0 &&
      all.slice(0, 200).find((side) => side.wanted && !isTorn(side) && against.some((other) => meet(side, other)));
    const others = first ? against.filter((other) => meet(first, other) && !isTorn(other)) : [];
    if (!first || !others[0]) return [];
    const places = [first, others[0]].map(({ file, line }) => `${file.path}:${line}`);
    const pair = places.sort().join();
    if (told.has(pair)) return [];
    told.add(pair);
    return conflictOf(subject, first, others);
  });
}

const asWords = (name: string): string => ` ${name.toLowerCase().replace(/[\W_]+/g, ' ')} `;

/** A note that is there to reject one thing, and so is named after it, against the files that still count on that. */
function rejectedAndUsed(files: readonly TextFile[]): Hit<Data>[] {
  return files.flatMap((file) =>
    rejectedBy(file.content).flatMap((name) => {
      if (!asWords(basename(file.path)).includes(asWords(name))) return [];
      const description = documentOf(file.content).lines.find(({ text }) => text.startsWith('description'));
      const own = { file, line: description?.number ?? 1 };
      const [first, ...others] = files.flatMap((other) => {
        const mayUse = other.role !== 'index' && other.content.text.includes(name) && !isLog(other);
        const line = mayUse && lineCountingOn(other.content, name);
        return line && meet(own, { file: other, line }) ? { file: other, line } : [];
      });
      // The file that still counts on the name is the one to correct.
      return first ? conflictOf(`\`${name}\``, first, [own, ...others]) : [];
    }),
  );
}

export const possibleConflict: Rule<Data> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find({ texts }) {
    const files = texts.filter(isProseForClaude);
    const orders = clashingOrders(files);
    const told = new Set(orders.map(({ data }) => data.subject));
    return [...orders, ...rejectedAndUsed(files).filter(({ data }) => !told.has(data.subject))];
  },
};
