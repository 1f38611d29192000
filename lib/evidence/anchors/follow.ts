// The one way in which a value is judged: its anchor agreed when the line was written, and differs now.
import { shownCode } from '../references/shown-code';
import { COMMIT_DELAY_MS, type ValueProof, type Written } from '../references/types';
import type { RepositoryHistory } from '../repository/history';
import type { Anchor, Reading } from './anchor';
import type { snapshotsOf } from './snapshots';

/** The steps at which the repository may have been as the line's writer saw it. */
function stepsOf(history: RepositoryHistory, { time, commit }: Written): number[] {
  const exact = history.stepOf(commit);
  if (exact !== undefined) return [exact];
  return [...new Set([history.stepAt(time), history.stepAt(time + COMMIT_DELAY_MS)])].filter((step) => step >= 0);
}

/** The first step after `low`, up to `high`, that passes a test which `low` fails. `high` is taken to pass. */
async function firstStep(low: number, high: number, passes: (step: number) => Promise<boolean>): Promise<number> {
  if (high - low <= 1) return high;
  const middle = Math.floor((low + high) / 2);
  return (await passes(middle)) ? firstStep(low, middle, passes) : firstStep(middle, high, passes);
}

const isSamePlace = (a: Reading, b: Reading): boolean => a.path === b.path && a.id === b.id;
const onlyValue = (readings: readonly Reading[]): Reading | undefined =>
  readings.every(({ value }) => value === readings[0]?.value) ? readings[0] : undefined;

/** What has become of a reading. Namesakes in a file are told apart by their order. */
function successorOf(anchor: Anchor, was: Reading, then: Reading[], now: Reading[]): Reading | undefined {
  const isThere = (each: Reading): boolean => isSamePlace(each, was);
  const [before, after] = [then.filter(isThere), now.filter(isThere)];
  if (before.length === after.length) return after[before.indexOf(was)];
  if (anchor.isGuess || after.length > 0) {
    // Where one of two namesakes was removed, the other is not what it became.
    const next = onlyValue(after);
    return before.some((each) => each !== was && each.value === next?.value) ? undefined : next;
  }
  // A key that is written anew or moved to another file is still the one key, if there was no other of its name.
  return onlyValue(then) && onlyValue(now);
}

interface Change {
  /** A step at which the anchor agreed. */
  step: number;
  was?: Reading;
  now: Reading;
}

function changeIn(anchor: Anchor, step: number, then: Reading[], now: Reading[]): Change | undefined {
  const changes = then.filter(anchor.agrees).flatMap((was) => {
    const next = successorOf(anchor, was, then, now);
    return next ? { step, was, now: next } : [];
  });
  const [change] = changes;
  const holds = changes.some(({ was, now: next }) => (next.isRough ? next.value === was.value : anchor.agrees(next)));
  return !change || holds || anchor.matters?.(change.now, change.was) === false ? undefined : change;
}

interface Timeline extends ReturnType<typeof snapshotsOf> {
  history(): Promise<RepositoryHistory>;
  written(): Promise<Written>;
}

/** A proof that the anchor has moved on. `holds` where it bears the line out, and undefined where it has no say. */
type Outcome = ValueProof | 'holds' | undefined;

/** Looks at an anchor today and, where it disagrees, as it was when the line was written. */
export async function follow(anchor: Anchor, stated: string, timeline: Timeline): Promise<Outcome> {
  const now = await anchor.read(timeline.now);
  const [first] = now;
  if (!first) return undefined;
  if (now.some((each) => !each.isRough && anchor.agrees(each))) return 'holds';
  const [history, written] = await Promise.all([timeline.history(), timeline.written()]);
  if (anchor.needsUpkeep && !written.isUpdate) return undefined;
  const isCommitted = written.commit !== undefined;
  const paths = [...new Set(now.map(({ path }) => path))];
  const readAt = (step: number, some = paths): Promise<Reading[]> => anchor.read(timeline.at(history, step), some);
  const steps = stepsOf(history, written);
  const moments = await Promise.all(steps.map(async (step) => ({ step, readings: await readAt(step) })));
  const agreeing = moments.find(({ readings }) => readings.some(anchor.agrees));
  let change = agreeing && changeIn(anchor, agreeing.step, agreeing.readings, now);
  if (agreeing && !change) return 'holds';

  const { isPast } = anchor;
  if (!change && isCommitted && isPast && now.every(isPast)) {
    const hasPassed = async (step: number): Promise<boolean> => (await readAt(step)).some(isPast);
    const step = (await firstStep(-1, steps[0] ?? 0, hasPassed)) - 1;
    change = step < 0 ? undefined : changeIn(anchor, step, await readAt(step), now);
  }
  if (!change && isCommitted && anchor.needsNoPast) change = { step: -1, now: first };
  if (!change) return undefined;

  const { was, now: next } = change;
  const hasChanged = async (step: number): Promise<boolean> => {
    const readings = await readAt(step, [(was ?? next).path]);
    if (!was) return readings.some(({ value }) => value === next.value);
    const own = readings.filter((each) => isSamePlace(each, was));
    return !own.some((each) => (was.isRough ? each.value === was.value : anchor.agrees(each)));
  };
  const commit = history.mainLine[await firstStep(change.step, history.lastStep + 1, hasChanged)];
  const [oldCode, newCode] = [was?.code, next.code].map((code) => code && shownCode(code));
  // A value that has become a secret must not be copied to the memory.
  if (next.code?.includes(next.value) && !shownCode(next.code, Number.POSITIVE_INFINITY).includes(next.value))
    return undefined;
  const spelled = anchor.spell(next, was);
  return {
    kind: anchor.kind,
    key: anchor.key,
    evidence: {
      ...history.dated(commit),
      was: stated,
      now: spelled,
      path: next.path,
      line: next.line,
      code: oldCode || newCode ? { was: oldCode, now: newCode } : undefined,
    },
    replacement: anchor.rewrite ? anchor.rewrite(next) : spelled,
    counted: anchor.kind === 'count' ? next.id.replace(/^own /, '') : undefined,
    isKeptUp: written.isUpdate || undefined,
    isFromStart: !agreeing || undefined,
    isRough: (next.isRough && was?.value !== stated.replace(/\D/g, '')) || undefined,
  };
}
