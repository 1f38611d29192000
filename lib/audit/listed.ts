import { findingsOf, mergeFindings } from './run-rules';
import type { Audit, Finding } from './types';

/** Of one rule in one file. */
const MAX_LISTED = 100;

/**
 * Shortens the findings to be shown. One `not-checked` finding of the same level stands for those of a rule that a file
 * has too many of, so that they still fail an audit. Repairs and `audit --base` go by all of them.
 */
export function shortened(findings: Finding[]): Pick<Audit, 'open' | 'unlisted'> {
  if (findings.length <= MAX_LISTED) return { open: findings, unlisted: [] };
  const listed: Finding[] = [];
  const groups = new Map<string, { count: number; rest: Finding[] }>();
  let group = { count: 0, rest: [] as Finding[] };
  for (const [at, finding] of findings.entries()) {
    // A file's findings of one rule mostly come in a row, and there can be a hundred thousand.
    if (finding.rule !== findings[at - 1]?.rule || finding.path !== findings[at - 1]?.path) {
      const key = `${finding.rule}\0${finding.path}`;
      group = groups.get(key) ?? { count: 0, rest: [] };
      groups.set(key, group);
    }
    (group.count++ < MAX_LISTED ? listed : group.rest).push(finding);
  }
  const rests = [...groups.values()].map(({ rest }) => rest).filter(({ length }) => length > 0);
  if (rests.length === 0) return { open: findings, unlisted: [] };
  const standIns = rests.flatMap((rest) => {
    const { rule, level, path, line } = rest[0] as Finding;
    const message = { id: 'unread.findings', values: { rule, count: rest.length, limit: MAX_LISTED } } as const;
    const about = rest.map(({ version }) => version).join();
    const hit = { path, line, key: rule, about, cause: `unlisted\0${level}`, message, data: { cause: 'findings' } };
    return findingsOf('not-checked', level, path, [hit]);
  });
  return { open: mergeFindings([listed, standIns]), unlisted: rests.flat() };
}
