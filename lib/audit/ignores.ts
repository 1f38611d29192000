import { type IgnoreComment, ignoreCommentsOf } from '../document/ignores';
import type { AnyFinding, Location } from './finding';
import { GIT_RULES } from './git-rules';
import type { ProjectFacts } from './rule';

/** In these, each place is a fault of its own, so the next takes over from one that is covered. */
const PLACE_BY_PLACE = [...GIT_RULES, 'expired-plan', 'aging-figure'];
/** These need two sides, so covering either one is enough. */
const PAIRS = ['possible-conflict', 'duplicate-memory', 'diverged-copy'];

/** The rules that a comment names. What follows them is its reason. */
export function rulesNamedBy({ words }: IgnoreComment, known: readonly string[]): string[] {
  const reasonAt = words.findIndex((word) => !known.includes(word));
  return reasonAt < 0 ? words : words.slice(0, reasonAt);
}

/** A comment at the top also covers the frontmatter, and findings about the whole file, which have no block. */
export function covers({ block, isAtTop, line: own }: IgnoreComment, finding: AnyFinding, { line }: Location): boolean {
  if (isAtTop && (line <= own || finding.subject === '')) return true;
  return block !== undefined && line >= block[0] && line <= block[1];
}

/** What is left of the findings once ignore comments have had their say. */
export function withoutIgnored<T extends AnyFinding>(
  { texts, archived, honours }: ProjectFacts,
  findings: T[],
  known: readonly string[],
): T[] {
  const comments = new Map(
    [...texts, ...archived].flatMap(({ path, content }) => {
      const own = ignoreCommentsOf(content).filter((comment) => honours?.(content, comment) ?? true);
      return own.length > 0 ? [[path, own]] : [];
    }),
  );
  if (comments.size === 0) return findings;
  return findings.flatMap((finding) => {
    const isCovered = (place: Location): boolean =>
      (comments.get(place.path) ?? []).some(
        (comment) => rulesNamedBy(comment, known).includes(finding.rule) && covers(comment, finding, place),
      );
    if (!PLACE_BY_PLACE.includes(finding.rule)) {
      const related = finding.related.filter((place) => !isCovered(place));
      const hasLostItsPair = PAIRS.includes(finding.rule) && related.length === 0;
      return isCovered(finding) || hasLostItsPair ? [] : { ...finding, related };
    }
    const [first, ...related] = [finding, ...finding.related].filter((place) => !isCovered(place));
    return first ? { ...finding, path: first.path, line: first.line, quote: first.quote, related } : [];
  });
}
