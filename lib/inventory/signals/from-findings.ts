import type { Finding, FindingKind, FindingOf, RuleData } from '../../audit/types';
import type { Message, MessageValues } from '../../i18n/message';
import { type Signal, type Subject, saturating } from './signal';

const lastPart = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path;

function ownFindings<R extends FindingKind>({ file, findings }: Subject, ...rules: R[]): Finding<R>[] {
  return findings.filter(({ rule, path }) => path === file.path && rules.includes(rule as R)) as Finding<R>[];
}

/** How a rule's findings speak against a file. The weight rises from `base` by at most `rise`, with their number. */
interface Doubt<R extends FindingKind> {
  base: number;
  rise: number;
  /** For the message `signals.RULE`. */
  valuesOf(data: RuleData[R]): MessageValues;
}

/** A hint weighs this share of a warning. */
const HINT_SHARE = 0.5;

function doubtBy<R extends FindingKind & Signal['kind']>(rule: R, { base, rise, valuesOf }: Doubt<R>) {
  return (subject: Subject): Signal[] => {
    const all = ownFindings(subject, rule) as FindingOf<R>[];
    const warnings = all.filter(({ level }) => level !== 'note');
    const isProof = warnings.length > 0;
    const [first, ...others] = (isProof ? warnings : all).sort((a, b) => a.line - b.line);
    if (!first) return [];
    const weight = (base + rise * saturating(others.length + 1, 2)) * (isProof ? 1 : HINT_SHARE);
    const values = { ...valuesOf(first.data), more: others.length, sure: String(isProof) };
    return [{ kind: rule, isProof, weight, message: { id: `signals.${rule}`, values }, line: first.line }];
  };
}

const shortId = (commit?: string): string => commit?.slice(0, 7) ?? 'none';

const DOUBTS = [
  // A reader has judged the very statement, where the others judge a name or a date in it.
  doubtBy('contradicted-by-code', { base: 1, rise: 1, valuesOf: ({ file }) => ({ file }) }),
  doubtBy('outdated-reference', {
    base: 0.4,
    rise: 0.6,
    valuesOf: ({ kind, written, evidence }) => ({
      name: kind === 'path' ? lastPart(written) : written,
      fate: evidence.now ? 'renamed' : 'removed',
      commit: shortId(evidence.commit),
    }),
  }),
  doubtBy('outdated-value', {
    base: 0.4,
    rise: 0.6,
    valuesOf: ({ kind, key, evidence: { was, now } }) => ({
      was,
      now,
      key: kind === 'manager' || kind === 'place' ? 'none' : key,
    }),
  }),
  doubtBy('outdated-status', {
    base: 0.6,
    rise: 0.6,
    valuesOf: ({ evidence: { was, commit } }) => ({ was, commit: shortId(commit) }),
  }),
  doubtBy('outdated-entry', { base: 0.4, rise: 0.6, valuesOf: ({ was, now }) => ({ was, now }) }),
  doubtBy('diverged-copy', { base: 0.5, rise: 0, valuesOf: ({ original }) => ({ name: lastPart(original) }) }),
  doubtBy('expired-plan', { base: 0.3, rise: 0.5, valuesOf: ({ date }) => ({ date }) }),
];

function thingsNotFound(subject: Subject): Signal[] {
  const hints = ownFindings(subject, 'missing-path', 'missing-script');
  if (!hints[0]) return [];
  const message: Message = { id: 'signals.not-found', values: { count: hints.length } };
  const weight = 0.3 * saturating(hints.length, 1);
  return [{ kind: 'not-found', isProof: false, weight, message, line: hints[0].line }];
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

const READERS = [...DOUBTS, thingsNotFound, newerNotes];

/** The signals that the audit gives. A dismissed finding gives none. */
export const signalsFromFindings = (subject: Subject): Signal[] =>
  subject.findings.length > 0 ? READERS.flatMap((read) => read(subject)) : [];
