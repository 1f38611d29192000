// The reasons to think that a file misleads Claude. Each can be named on the file's row. docs/staleness.md has the
// weights in a table, and how well they order real notes.
import type { Finding } from '../audit/types';
import { type PassingState, passingStatesOf } from '../document/claims/passing-state';
import type { AgedFile } from '../evidence/aged-files';
import type { Message } from '../i18n/message';

export type SignalKind = 'expired-plan' | 'superseded' | 'newer-note' | 'open-work' | 'status';

export interface Signal {
  kind: SignalKind;
  /** Whether a reader can check it in seconds. The others only make it likelier that the file is stale. */
  isProof: boolean;
  weight: number;
  message: Message;
  line: number;
}

/** What a file's signals are read from. */
export interface Subject extends AgedFile {
  /** The open findings that name it. */
  findings: readonly Finding[];
  /** When another file of its project last changed. */
  changedAt(path: string): number | undefined;
}

/** Rises from 0 towards 1, and is one half where `value` equals `half`. */
export const saturating = (value: number, half: number): number => value / (value + half);

/** A file of unknown age is ordered as if it were this old. */
export const ASSUMED_DAYS = 90;
/** Wording about a moment counts by half once the moment is this many days ago. */
const OVERTAKEN_DAYS = 7;

function expiredPlans({ file, findings }: Subject): Signal[] {
  const plans = findings.filter((finding) => finding.rule === 'expired-plan' && finding.path === file.path);
  const [first] = plans as Finding<'expired-plan'>[];
  if (!first) return [];
  const message: Message = { id: 'signals.expired-plan', values: { date: first.data.date, more: plans.length - 1 } };
  return [
    { kind: 'expired-plan', isProof: true, weight: 0.6 * saturating(plans.length, 1), message, line: first.line },
  ];
}

function newerNotes({ file, age, findings, changedAt }: Subject): Signal[] {
  const conflicts = findings.filter(
    (each) =>
      each.rule === 'possible-conflict' || (each.rule === 'second-opinion' && each.data.kind === 'contradiction'),
  );
  for (const conflict of conflicts) {
    const places = [conflict, ...conflict.related];
    const own = places.find(({ path }) => path === file.path);
    const newer = places.find(({ path }) => age.since !== undefined && (changedAt(path) ?? 0) > age.since);
    if (!own || !newer) continue;
    const message: Message = { id: 'signals.newer-note', values: { name: newer.path.split(/[/\\]/).at(-1) ?? '' } };
    return [{ kind: 'newer-note', isProof: false, weight: 0.3, message, line: own.line }];
  }
  return [];
}

function passingStates({ file, age, staleness }: Subject): Signal[] {
  if (!file.content || file.content.encoding === 'binary') return [];
  // Standing instructions speak of open work in general terms, so only a heading of theirs counts.
  const isStanding = staleness.kind === 'instructions';
  const states = passingStatesOf(file.content).filter(({ isSubject }) => isSubject || !isStanding);
  const overtaken = saturating(age.days ?? ASSUMED_DAYS, OVERTAKEN_DAYS);
  const signal = (kind: PassingState['kind'], weigh: (count: number, isSubject: number) => number): Signal[] => {
    const own = states.filter((state) => state.kind === kind);
    const subject = own.find(({ isSubject }) => isSubject);
    const first = subject ?? own[0];
    if (!first) return [];
    const weight = overtaken * weigh(own.length, Number(subject !== undefined));
    return [{ kind, isProof: false, weight, message: { id: `signals.${kind}` }, line: first.line }];
  };
  return [
    ...signal('superseded', (_, isSubject) => 0.3 + 0.6 * isSubject),
    ...signal('open-work', (count, isSubject) => 0.45 + 0.3 * saturating(count, 2) + 0.25 * isSubject),
    ...signal('status', (count, isSubject) => 0.3 * saturating(count, 1) + 0.15 * isSubject),
  ];
}

const READERS = [expiredPlans, newerNotes, passingStates];

/** Proofs come first, and then the weightiest. */
export function signalsOf(subject: Subject): Signal[] {
  return READERS.flatMap((read) => read(subject)).sort(
    (a, b) => Number(b.isProof) - Number(a.isProof) || b.weight - a.weight,
  );
}
