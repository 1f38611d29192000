import { groupBy } from '../base/group-by';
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
  const groups = [...groupBy(findings, ({ path }) => path).values()]
    .filter(({ length }) => length > MAX_LISTED)
    .flatMap((inFile) => [...groupBy(inFile, ({ rule }) => rule).values()]);
  const rests = groups.filter(({ length }) => length > MAX_LISTED).map((some) => some.slice(MAX_LISTED));
  if (rests.length === 0) return { open: findings, unlisted: [] };
  const standIns = rests.flatMap((rest) => {
    const { rule, level, path, line } = rest[0] as Finding;
    const message = { id: 'unread.findings', values: { rule, count: rest.length, limit: MAX_LISTED } } as const;
    const about = rest.map(({ version }) => version).join();
    const hit = { path, line, key: rule, about, cause: `unlisted\0${level}`, message, data: { cause: 'findings' } };
    return findingsOf('not-checked', level, path, [hit]);
  });
  const unlisted = new Set(rests.flat());
  return { open: mergeFindings([findings.filter((each) => !unlisted.has(each)), standIns]), unlisted: [...unlisted] };
}
