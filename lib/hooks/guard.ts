import vm from 'node:vm';
import { compilePattern } from '../audit/patterns';
import { countNewlines } from '../document/lines';
import { findSecrets, isDistinctive, KnownSecrets, maskRanges, type Range, secretValues } from '../document/secrets';
import { rememberedIn } from '../store/remembered-secrets';
import type { Answer, HookCall } from './call';
import { type Forbidden, readChoices } from './choices';
import { firstFew, say } from './words';

/** A memory file's text now, and as a tool would leave it. */
export interface Attempt {
  file: string;
  before: string;
  after: string;
  /** Set where `after` is a command line. That may name whatever the file holds, since it could be taking it out. */
  isCommand?: boolean;
}

/** A pattern that takes longer than this is stopped, and none begins after four times it. */
const PATTERN_MS = 250;
const MAX_CAUSES = 5;

/** The lines on which `after` has a match that `before` did not. What was there may stay, or Claude could never tidy it. */
function linesAdding({ before, after, isCommand }: Attempt, find: (text: string) => Range[]): number[] {
  const found = find(after);
  const old = found.length > 0 ? find(before).map(({ start, end }) => before.slice(start, end)) : [];
  const added = found.filter(({ start, end }) => {
    if (isCommand) return !before.includes(after.slice(start, end));
    const at = old.indexOf(after.slice(start, end));
    return at < 0 || old.splice(at, 1).length === 0;
  });
  return [...new Set(added.slice(0, 100).map(({ start }) => countNewlines(after, 0, start) + 1))];
}

/** Undefined where the pattern is invalid or too slow. */
function linesMatching({ before, after, ...rest }: Attempt, forbidden: Forbidden): number[] | undefined {
  const expression = compilePattern(forbidden);
  if (typeof expression === 'string') return undefined;
  const find = (text: string): Range[] =>
    [...text.matchAll(expression)].flatMap(({ 0: { length }, index }) =>
      length ? { start: index, end: index + length } : [],
    );
  const run = (): number[] =>
    linesAdding({ ...rest, before: before.normalize('NFC'), after: after.normalize('NFC') }, find);
  try {
    return forbidden.regex ? timed(run) : run();
  } catch {
    return undefined;
  }
}

let context: vm.Context | undefined;

/** Only code that runs through `vm` can be stopped in the middle of a match. */
function timed(run: () => number[]): number[] {
  context ??= vm.createContext({});
  return vm.runInContext('run()', Object.assign(context, { run }), { timeout: PATTERN_MS });
}

/** The secrets in a text: those that it gives away itself, and repeats of any that were found before. */
function secretFinder({ dataDir }: HookCall): (text: string) => Range[] {
  const known = rememberedIn(dataDir, { withoutDismissed: true });
  return (text) => {
    const own = findSecrets(text);
    const repeats = known.findIn(text).filter(({ start, end }) => isDistinctive(text.slice(start, end)));
    return [...own, ...repeats.filter(({ start }) => !own.some((each) => each.start <= start && start < each.end))];
  };
}

/** In a command such as `s/value/pointer/`, a value runs on into what follows it. */
function withoutHeldValues(attempt: Attempt): Attempt {
  const { before, after, isCommand } = attempt;
  if (!isCommand) return attempt;
  return { ...attempt, after: maskRanges(after, new KnownSecrets(secretValues(before)).findIn(after)) };
}

const decision = (permissionDecision: 'deny' | 'ask', permissionDecisionReason: string): Answer => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason },
});

/**
 * Denies a write that adds a secret or a forbidden pattern. It has the person asked if they chose that, or if a pattern
 * could not be checked. It never quotes what it found.
 */
export function judge(call: HookCall, attempts: readonly Attempt[]): Answer | undefined {
  const { askFirst, guardsSecrets, forbidden, broken } = readChoices(call);
  const deadline = Date.now() + 4 * PATTERN_MS;
  const secretsIn = secretFinder(call);
  let unchecked = broken;
  for (const attempt of attempts) {
    const secrets = guardsSecrets ? linesAdding(withoutHeldValues(attempt), secretsIn) : [];
    const causes = secrets.map((line) => say(call, attempt.isCommand ? 'secretInCommand' : 'secret', { line }));
    for (const each of forbidden) {
      const { source: path, reason } = each;
      const lines = !each.regex || Date.now() < deadline ? linesMatching(attempt, each) : undefined;
      if (!lines) unchecked ??= path;
      const id = reason ? 'forbiddenBecause' : 'forbidden';
      for (const line of lines ?? []) causes.push(say(call, id, { line, path, reason }));
    }
    const named = firstFew(call, [...new Set(causes)], MAX_CAUSES).join(' ');
    if (named) return decision('deny', say(call, 'denied', { path: attempt.file, causes: named }));
  }
  const path = attempts[0]?.file;
  if (path && unchecked) return decision('ask', say(call, 'unchecked', { path, source: unchecked }));
  return path && askFirst ? decision('ask', say(call, 'ask', { path })) : undefined;
}
