import type { Finding, FindingKind } from '../../audit/types';
import type { Message } from '../../i18n/message';
import { type Signal, type Subject, saturating } from './signal';

const lastPart = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path;

function ownFindings<R extends FindingKind>({ file, findings }: Subject, ...rules: R[]): Finding<R>[] {
  return findings.filter(({ rule, path }) => path === file.path && rules.includes(rule as R)) as Finding<R>[];
}

/** Weighs more than the others: a reader has judged the very statement, where they judge a name or a date in it. */
function verdicts(subject: Subject): Signal[] {
  const [first, ...others] = ownFindings(subject, 'contradicted-by-code');
  if (!first) return [];
  const weight = 1 + saturating(others.length + 1, 2);
  const values = { file: first.data.file, more: others.length };
  const message: Message = { id: 'signals.contradicted-by-code', values };
  return [{ kind: 'contradicted-by-code', isProof: true, weight, message, line: first.line }];
}

function outdatedReferences(subject: Subject): Signal[] {
  const [first, ...others] = ownFindings(subject, 'outdated-reference');
  if (!first) return [];
  const { written, evidence } = first.data;
  const values = {
    name: first.data.kind === 'path' ? lastPart(written) : written,
    fate: evidence.now ? 'renamed' : 'removed',
    commit: evidence.commit?.slice(0, 7) ?? 'none',
    more: others.length,
  };
  const weight = 0.4 + 0.6 * saturating(others.length + 1, 2);
  const message: Message = { id: 'signals.outdated-reference', values };
  return [{ kind: 'outdated-reference', isProof: true, weight, message, line: first.line }];
}

function expiredPlans(subject: Subject): Signal[] {
  const [first, ...others] = ownFindings(subject, 'expired-plan');
  if (!first) return [];
  const weight = 0.6 * saturating(others.length + 1, 1);
  const message: Message = { id: 'signals.expired-plan', values: { date: first.data.date, more: others.length } };
  return [{ kind: 'expired-plan', isProof: true, weight, message, line: first.line }];
}

function thingsNotFound(subject: Subject): Signal[] {
  const hints = ownFindings(subject, 'missing-path', 'missing-script');
  if (!hints[0]) return [];
  const message: Message = { id: 'signals.not-found', values: { count: hints.length } };
  return [
    { kind: 'not-found', isProof: false, weight: 0.3 * saturating(hints.length, 1), message, line: hints[0].line },
  ];
}

const isContradiction = (finding: Finding): boolean =>
  finding.rule === 'possible-conflict' || (finding.rule === 'second-opinion' && finding.data.kind === 'contradiction');

function newerNotes({ file, age, findings, surroundings }: Subject): Signal[] {
  const isNewer = (path: string): boolean => (surroundings.changedAt.get(path) ?? 0) > (age.since ?? Infinity);
  for (const conflict of findings.filter(isContradiction)) {
    const places = [conflict, ...conflict.related];
    const own = places.find(({ path }) => path === file.path);
    const newer = places.find(({ path }) => isNewer(path));
    if (!own || !newer) continue;
    const message: Message = { id: 'signals.newer-note', values: { name: lastPart(newer.path) } };
    return [{ kind: 'newer-note', isProof: false, weight: 0.3, message, line: own.line }];
  }
  return [];
}

const READERS = [verdicts, outdatedReferences, expiredPlans, thingsNotFound, newerNotes];

/** The signals that the audit gives. A dismissed finding gives none. */
export const signalsFromFindings = (subject: Subject): Signal[] =>
  subject.findings.length > 0 ? READERS.flatMap((read) => read(subject)) : [];
