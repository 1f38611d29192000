import { pendingOf } from '../../document/claims/pending';
import { statedValuesOf } from '../../document/claims/values';
import { type Check, claimsOf } from '../../evidence/references/check-references';
import type { Catalogue } from '../../workspace/catalogue';
import { GIT_RULES, type GitRule } from '../git-rules';
import type { ProjectFacts } from '../rule';
import { isLog } from '../scope';
import { sourcesOf } from './sources';

export type Questions = Pick<Check, 'claims' | 'sources'>;

/** What git is asked about a project's files, for the rules that are on. */
export async function questionsOf(catalogue: Catalogue, facts: ProjectFacts, hasGit = true): Promise<Questions> {
  const isOn = (rule: GitRule): boolean => !facts.config.rulesOff.includes(rule);
  const sources = GIT_RULES.some(isOn) ? sourcesOf(catalogue, facts) : [];
  const logs = new Set(facts.texts.filter(isLog).map(({ realPath }) => realPath));
  // A log stays true of its day, and a file that projects share says nothing of any one repository's values.
  const stating = sources.filter(({ path, bases }) => bases.length > 0 && !logs.has(path));
  return {
    claims: isOn('outdated-reference') ? await claimsOf(sources, hasGit) : [],
    sources: isOn('outdated-value') || isOn('outdated-status') ? stating : [],
  };
}

export const hasQuestions = ({ claims, sources }: Questions): boolean =>
  claims.length > 0 || sources.some(({ content }) => statedValuesOf(content).length + pendingOf(content).length > 0);
