import { shortHash } from '../base/hash';
import { mapInSlices } from '../base/slices';
import type { MessageId } from '../i18n/message';
import { LEVELS } from './finding';
import { withoutIgnored } from './ignores';
import type { Hit, ProjectFacts } from './rule';
import { RULE_NAMES, RULES } from './rules';
import type { Finding, FindingKind, FindingOf, Level, RuleData, RuleName } from './types';

type Hits<R extends FindingKind> = readonly Hit<RuleData[R]>[];

/** Gives hits their ids. Two that look alike in one file are told apart by their order. */
export function findingsOf<R extends FindingKind>(rule: R, level: Level, project: string, hits: Hits<R>): Finding[] {
  const counts = new Map<string, number>();
  const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
  const idOf = (path: string, key: string): string => {
    const name = `${rule}\0${path}\0${key}`;
    return shortHash(`${name}\0${count(name)}`);
  };
  return hits.map(({ path, line = 1, quote, key = quote ?? '', about = key, related = [], ...hit }) => {
    const { values, message, cause, since, data } = hit;
    const finding: FindingOf<R> = {
      id: idOf(path, key),
      subject: key && shortHash(key.replaceAll(project, '')),
      rule,
      level: hit.level ?? level,
      path,
      line,
      quote,
      related,
      message: message ?? { id: `rules.${rule}.found` as MessageId, values },
      cause: cause ?? `${rule}\0${project}`,
      version: shortHash(about),
      since,
      data,
    };
    return finding as Finding;
  });
}

/** `flat` takes ten times as long. */
const joined = <T>(lists: readonly T[][]): T[] => ([] as T[]).concat(...lists);

/** The rules run in the order of their levels, but a finding can have a lower level than its rule. */
const worstFirst = <T extends Pick<Finding, 'level'>>(findings: readonly T[]): T[] =>
  joined(LEVELS.map((level) => findings.filter((each) => each.level === level)));

/** Every rule that is on, worst first. All start before any is waited for, and requests come in between. */
export async function runRules(facts: ProjectFacts): Promise<Finding[]> {
  const rules = RULE_NAMES.filter((rule) => !facts.config.rulesOff.includes(rule));
  const named = (rule: RuleName, hits: Hits<RuleName> = []): Finding[] =>
    findingsOf(rule, RULES[rule].level, facts.survey.project.path, hits);
  const find = async (rule: RuleName): Promise<Finding[]> => named(rule, await RULES[rule].find?.(facts));
  const started = await mapInSlices(rules, (rule) => {
    const found = find(rule);
    // A failure waits for the line below.
    found.catch(() => undefined);
    return found;
  });
  const findings = joined(await Promise.all(started));
  const later = rules.flatMap((rule) =>
    named(rule, RULES[rule].findAfter?.(facts, { findings, ruleNames: RULE_NAMES })),
  );
  return worstFirst([...withoutIgnored(facts, findings, RULE_NAMES), ...later]);
}

const RANKS = new Map<FindingKind, number>(RULE_NAMES.map((rule, at) => [rule, at]));

/** Several projects' findings, worst first. One in a shared file counts once. */
export function mergeFindings<T extends Pick<Finding, 'id' | 'rule' | 'level'>>(lists: readonly (readonly T[])[]): T[] {
  const seen = new Set<string>();
  const byRank: T[][] = Array.from({ length: RANKS.size + 1 }, () => []);
  for (const list of lists) {
    for (const finding of list) {
      const count = seen.size;
      if (seen.add(finding.id).size > count) byRank[RANKS.get(finding.rule) ?? RANKS.size]?.push(finding);
    }
  }
  return worstFirst(joined(byRank));
}

export function countLevels(findings: readonly Pick<Finding, 'level'>[]): Record<Level, number> {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { level } of findings) counts[level] += 1;
  return counts;
}
