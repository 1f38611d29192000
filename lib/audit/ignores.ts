import { addToGroup } from '../base/group-by';
import { lastUpTo } from '../base/last-up-to';
import { type IgnoreComment, ignoreCommentsOf } from '../document/ignores';
import type { AnyFinding, Location } from './finding';
import { GIT_RULES } from './git-rules';
import type { ProjectFacts } from './rule';

/** In these, each place is a fault of its own, so the next takes over from one that is covered. */
const PLACE_BY_PLACE = [...GIT_RULES, 'expired-plan', 'aging-figure'];
/** These need two sides, so covering either one is enough. */
const PAIRS = ['possible-conflict', 'duplicate-memory', 'diverged-copy'];

export type Lines = readonly [first: number, last: number];

/** The rules that a comment names. What follows them is its reason. */
export function rulesNamedBy({ words }: IgnoreComment, known: readonly string[]): string[] {
  const reasonAt = words.findIndex((word) => !known.includes(word));
  return reasonAt < 0 ? words : words.slice(0, reasonAt);
}

/** The lines that a comment covers. One at the top also covers the frontmatter and the line 0. */
export function linesCoveredBy({ block, isAtTop, line }: IgnoreComment): Lines[] {
  return [...(isAtTop ? [[0, line] as const] : []), ...(block ? [block] : [])];
}

/** The lines by which a comment can cover a place. A finding about a whole file has no block, and so counts as on line 0 too. */
export const linesOf = ({ subject }: AnyFinding, { line }: Location): number[] => (subject === '' ? [0, line] : [line]);

/** The same lines as runs that rise and do not overlap. */
function joined(all: Lines[]): Lines[] {
  const runs: [number, number][] = [];
  for (const [first, last] of all.sort((a, b) => a[0] - b[0])) {
    const run = runs.at(-1);
    if (run && first <= run[1]) run[1] = Math.max(run[1], last);
    else runs.push([first, last]);
  }
  return runs;
}

/** What is left of the findings once ignore comments have had their say. */
export function withoutIgnored<T extends AnyFinding>(facts: ProjectFacts, findings: T[], known: readonly string[]) {
  const covered = new Map<string, Lines[]>();
  for (const { path, content } of facts.withArchived)
    for (const comment of ignoreCommentsOf(content).filter((each) => facts.honours?.(content, each) ?? true))
      for (const rule of rulesNamedBy(comment, known))
        for (const lines of linesCoveredBy(comment)) addToGroup(covered, `${rule} ${path}`, lines);
  if (covered.size === 0) return findings;
  for (const [key, all] of covered) covered.set(key, joined(all));
  return findings.flatMap((finding) => {
    const isCovered = (place: Location): boolean => {
      const runs = covered.get(`${finding.rule} ${place.path}`) ?? [];
      return linesOf(finding, place).some((line) => line <= (lastUpTo(runs, ([first]) => first, line)?.[1] ?? -1));
    };
    if (!PLACE_BY_PLACE.includes(finding.rule)) {
      const related = finding.related.filter((place) => !isCovered(place));
      const hasLostItsPair = PAIRS.includes(finding.rule) && related.length === 0;
      return isCovered(finding) || hasLostItsPair ? [] : { ...finding, related };
    }
    const [first, ...related] = [finding, ...finding.related].filter((place) => !isCovered(place));
    return first ? { ...finding, path: first.path, line: first.line, quote: first.quote, related } : [];
  });
}
