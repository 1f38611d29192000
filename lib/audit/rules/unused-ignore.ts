import { perContent } from '../../base/content';
import { addToGroup } from '../../base/group-by';
import { lastUpTo } from '../../base/last-up-to';
import { mentionsOf } from '../../document/claims/mentions';
import { pendingOf } from '../../document/claims/pending';
import { statedValuesOf } from '../../document/claims/values';
import { type IgnoreComment, ignoreCommentsOf } from '../../document/ignores';
import { NO_REFERENCES } from '../../evidence/references/types';
import type { AnyFinding } from '../finding';
import { GIT_RULES } from '../git-rules';
import { type Lines, linesCoveredBy, linesOf, rulesNamedBy } from '../ignores';
import { locationAt } from '../quote';
import type { Hit, ProjectFacts, Rule, TextFile } from '../rule';
import { isAboutProject } from '../scope';

/** `isKnown`: whether there is a rule of that name. */
interface Data {
  name: string;
  isKnown: boolean;
}

const NEED_GIT = [...GIT_RULES, 'missing-path', 'missing-script'];

const rising = (a: number, b: number): number => a - b;

/** Whether one of some rising lines is among `lines`. */
const reaches = (some: readonly number[], [first, last]: Lines): boolean =>
  (lastUpTo(some, (line) => line, last) ?? -1) >= first;

const claimLinesOf = perContent((content) =>
  [mentionsOf, statedValuesOf, pendingOf].flatMap((read) => read(content).map(({ line }) => line)).sort(rising),
);

/** By rule and file, the lines that have a finding. */
function foundLines(findings: readonly AnyFinding[]): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const finding of findings)
    for (const place of [finding, ...finding.related])
      for (const line of linesOf(finding, place)) addToGroup(found, `${finding.rule} ${place.path}`, line);
  for (const lines of found.values()) lines.sort(rising);
  return found;
}

/** Whether a rule may have more to say of a block than this audit knows. */
function isUndecided(facts: ProjectFacts, file: TextFile, { block }: IgnoreComment, name: string): boolean {
  const { config, references } = facts;
  if (config.rulesOff.includes(name)) return true;
  const lacksHistory = references === NO_REFERENCES || references.shallow.length + references.failures.length > 0;
  return NEED_GIT.includes(name) && lacksHistory && block !== undefined && reaches(claimLinesOf(file.content), block);
}

export const unusedIgnore: Rule<Data> = {
  level: 'note',
  offers: ['edit'],

  findAfter(facts, { findings, ruleNames }) {
    const files = facts.texts.filter(({ content }) => ignoreCommentsOf(content).length > 0);
    const found = foundLines(files.length > 0 ? findings : []);
    return files.flatMap((file) =>
      ignoreCommentsOf(file.content).flatMap((comment): Hit<Data>[] => {
        const hit = (name: string, isKnown: boolean): Hit<Data> => ({
          ...locationAt(file, comment.line),
          key: name || '?',
          message: { id: `rules.unused-ignore.${isKnown ? 'found' : name ? 'unknown' : 'empty'}`, values: { name } },
          data: { name, isKnown },
        });
        const names = rulesNamedBy(comment, ruleNames);
        if (names.length === 0) return [hit(comment.words[0] ?? '', false)];
        // In a file that projects share, a comment may silence something in another project.
        if (!isAboutProject(facts, file)) return [];
        const silences = (name: string): boolean =>
          linesCoveredBy(comment).some((lines) => reaches(found.get(`${name} ${file.path}`) ?? [], lines));
        return names.flatMap((name) =>
          silences(name) || isUndecided(facts, file, comment, name) ? [] : hit(name, true),
        );
      }),
    );
  },
};
