import { mentionsOf } from '../../document/claims/mentions';
import { pendingOf } from '../../document/claims/pending';
import { statedValuesOf } from '../../document/claims/values';
import { type IgnoreComment, ignoreCommentsOf } from '../../document/ignores';
import { NO_REFERENCES } from '../../evidence/references/types';
import { GIT_RULES } from '../git-rules';
import { covers, rulesNamedBy } from '../ignores';
import { locationAt } from '../quote';
import type { Hit, ProjectFacts, Rule, TextFile } from '../rule';
import { isAboutProject } from '../scope';

/** `isKnown`: whether there is a rule of that name. */
interface Data {
  name: string;
  isKnown: boolean;
}

const NEED_GIT = [...GIT_RULES, 'missing-path', 'missing-script'];

/** Whether a rule may have more to say of a block than this audit knows. */
function isUndecided(
  { config, references }: ProjectFacts,
  file: TextFile,
  { block }: IgnoreComment,
  name: string,
): boolean {
  if ((config.rulesOff as string[]).includes(name)) return true;
  const lacksHistory = references === NO_REFERENCES || references.shallow.length + references.failures.length > 0;
  const [first = 0, last = 0] = block ?? [];
  return (
    NEED_GIT.includes(name) &&
    lacksHistory &&
    [mentionsOf, statedValuesOf, pendingOf].some((read) =>
      read(file.content).some(({ line }) => line >= first && line <= last),
    )
  );
}

export const unusedIgnore: Rule<Data> = {
  level: 'note',
  offers: ['edit'],

  findAfter: (facts, { findings, ruleNames }) =>
    facts.texts.flatMap((file) =>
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
          findings.some(
            (each) =>
              each.rule === name &&
              [each, ...each.related].some((place) => place.path === file.path && covers(comment, each, place)),
          );
        return names.flatMap((name) =>
          silences(name) || isUndecided(facts, file, comment, name) ? [] : hit(name, true),
        );
      }),
    ),
};
