import { shortHash } from '../base/hash';
import { findingsOf, mergeFindings } from './run-rules';
import type { Audit, Finding } from './types';

/** A page or a report lists this many of one rule in one file. */
const MAX_LISTED = 100;
/** One file can have a hundred thousand findings, which would all stay in memory and be kept on disk. */
const MAX_HELD = 2000;

/** The first `most` findings of each rule in each file, and the rest of each that has more. */
function firstOfEach(findings: readonly Finding[], most: number): { first: Finding[]; rests: Finding[][] } {
  const first: Finding[] = [];
  const groups = new Map<string, { count: number; rest: Finding[] }>();
  for (const finding of findings) {
    const key = `${finding.rule}\0${finding.path}`;
    const group = groups.get(key) ?? { count: 0, rest: [] };
    groups.set(key, group);
    (group.count++ < most && !finding.standsFor ? first : group.rest).push(finding);
  }
  return { first, rests: [...groups.values()].map(({ rest }) => rest).filter(({ length }) => length > 0) };
}

const versionsOf = (findings: readonly Finding[]): string => findings.map(({ version }) => version).join();

/** The findings to hold and to keep. Where a rule has very many in a file, one stands for the last of them. */
export function bundled(findings: Finding[]): Finding[] {
  if (findings.length <= MAX_HELD) return findings;
  const { first, rests } = firstOfEach(findings, MAX_HELD);
  const bundleOf = (rest: Finding[]): Finding => ({
    ...(rest[0] as Finding),
    version: shortHash(versionsOf(rest)),
    standsFor: rest.length,
  });
  return first.concat(rests.map(bundleOf));
}

/**
 * Shortens the findings to be shown. One `not-checked` finding of the same level stands for those of a rule that a file
 * has too many of, so that they still fail an audit. Repairs and `audit --base` go by all of them.
 */
export function shortened(findings: Finding[]): Pick<Audit, 'open' | 'unlisted'> {
  if (findings.length <= MAX_LISTED && !findings.some(({ standsFor }) => standsFor))
    return { open: findings, unlisted: [] };
  const { first: listed, rests } = firstOfEach(findings, MAX_LISTED);
  if (rests.length === 0) return { open: findings, unlisted: [] };
  const standIns = rests.flatMap((rest) => {
    const { rule, level, path, line } = rest[0] as Finding;
    const count = rest.reduce((sum, { standsFor = 1 }) => sum + standsFor, 0);
    const message = { id: 'unread.findings', values: { rule, count, limit: MAX_LISTED } } as const;
    const about = versionsOf(rest);
    const hit = { path, line, key: rule, about, cause: `unlisted\0${level}`, message, data: { cause: 'findings' } };
    return findingsOf('not-checked', level, path, [hit]);
  });
  return { open: mergeFindings([listed, standIns]), unlisted: rests.flat() };
}
