import { groupBy } from '../../base/group-by';
import { type Directive, prohibitionsOf, wishesOf } from '../../document/claims/directives';
import { statesOf } from '../../document/claims/states';
import { signOfSubjects } from '../../document/claims/subjects';
import { LAYERS } from '../../loader/types';
import { locationAt } from '../quote';
import type { Rule, TextFile } from '../rule';
import { isProseForClaude } from '../scope';

/** `prevails` is the path of the side that is meant to win, where the layers decide it. */
interface Data {
  subject: string;
  prevails?: string;
}

const MAX_RELATED = 5;

interface Side extends Directive {
  file: TextFile;
  line: number;
}

/** Files that are never in one conversation's view for the same work cannot contradict each other. */
function meet(a: Side, b: Side): boolean {
  const area = ({ file }: Side): string | undefined => file.nestedIn ?? file.scope?.patterns.join() ?? file.agent;
  return a.file !== b.file && (!area(a) || !area(b) || area(a) === area(b));
}

/** Managed policy cannot be overruled. Otherwise the later, narrower instruction is meant to win. Auto memory is none. */
function prevailing(a: TextFile, b: TextFile): string | undefined {
  const rank = ({ layer }: TextFile): number =>
    layer === 'managed' ? LAYERS.length : layer === 'auto' ? Number.NaN : LAYERS.indexOf(layer);
  return rank(a) > rank(b) ? a.path : rank(b) > rank(a) ? b.path : undefined;
}

export const possibleConflict: Rule<Data> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find({ texts }) {
    const files = texts.filter(isProseForClaude);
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
      const pair = [first, others[0]]
        .map(({ file, line }) => `${file.path}:${line}`)
        .sort()
        .join();
      if (told.has(pair)) return [];
      told.add(pair);
      const spot = locationAt(first.file, first.line);
      const related = [...groupBy(others, ({ file }) => file).values()]
        .slice(0, MAX_RELATED)
        .map(([{ file, line }]) => locationAt(file, line));
      const prevails = prevailing(first.file, others[0].file);
      const about = [spot, ...related].map(({ quote }) => quote).join('\n');
      return {
        ...spot,
        related,
        about,
        // Other subjects are sorted stems, which read badly. The two lines are quoted anyway.
        values: { subject: /^`(.*)`$/.exec(subject)?.[1] ?? 'none', prevails: prevails ?? 'none' },
        data: { subject, prevails },
      };
    });
  },
};
