import { type PassingState, passingStatesOf } from '../../document/claims/passing-state';
import { firstLineOf } from '../../document/parse';
import { ASSUMED_DAYS, type Signal, type Subject, saturating } from './signal';

/** Wording about a moment counts by half once the moment is this many days ago. */
const OVERTAKEN_DAYS = 7;

/** What each kind weighs: for being there at all, at most for its number of lines, and in a heading or description. */
const WEIGHTS: Record<PassingState['kind'], { base: number; lines: number; half: number; subject: number }> = {
  superseded: { base: 0.3, lines: 0, half: 1, subject: 0.6 },
  'open-work': { base: 0.45, lines: 0.3, half: 2, subject: 0.25 },
  status: { base: 0, lines: 0.3, half: 1, subject: 0.15 },
  table: { base: 0, lines: 0.4, half: 5, subject: 0 },
};
const KINDS = Object.keys(WEIGHTS) as PassingState['kind'][];
const MOST_FOR_COMMITS = 0.25;

/** The signals in how a file is worded. They fade in as it ages, so "still true" silences them for a while. */
export function signalsFromWording({ file, age, staleness, surroundings }: Subject): Signal[] {
  if (!file.content || file.content.encoding === 'binary') return [];
  const { content } = file;
  const isGeneral = ({ isSubject, kind, line }: PassingState & { line: number }): boolean =>
    // Standing instructions speak of open work in general terms, so only a heading of theirs counts.
    (staleness.kind === 'instructions' && !isSubject) ||
    // So does the description of a preference.
    (staleness.kind === 'feedback' && kind === 'open-work' && isSubject && line < firstLineOf(content));
  const states = passingStatesOf(content).filter(
    // In an index, a line calls its own note superseded, and not the index.
    (state) => !isGeneral(state) && !(state.kind === 'superseded' && file.role === 'index'),
  );
  if (surroundings.superseded.has(file.path))
    states.push({ kind: 'superseded', isSubject: true, line: firstLineOf(file.content) });
  const overtaken = saturating(age.days ?? ASSUMED_DAYS, OVERTAKEN_DAYS);
  const kinds = KINDS.filter((kind) => states.some((state) => state.kind === kind));
  const withCommits = kinds.find((kind) => kind === 'open-work' || kind === 'status');
  return kinds.map((kind) => {
    const own = states.filter((state) => state.kind === kind);
    const inSubject = own.find(({ isSubject }) => isSubject);
    const commits =
      (kind === withCommits && age.source !== 'confirmed' && surroundings.laterCommits[file.realPath]) || 0;
    const { base, lines, half, subject } = WEIGHTS[kind];
    const weight = base + lines * saturating(own.length, half) + (inSubject ? subject : 0);
    return {
      kind,
      isProof: false,
      weight: overtaken * weight + MOST_FOR_COMMITS * saturating(commits, 3),
      message: { id: `signals.${kind}`, values: { commits } },
      line: (inSubject ?? own[0])?.line ?? 1,
    };
  });
}
