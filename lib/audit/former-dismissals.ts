// The first release's id for a forbidden pattern's finding named the line, and not the pattern. A dismissal stores only
// that hash, so it can be migrated only once the findings are known.
import { shortHash } from '../base/hash';
import type { Finding } from './types';

const short = (...parts: (string | number)[]): string => shortHash(parts.join('\0'));

/** How far to look for the place of a finding among equal lines, some of which a comment may have silenced. */
const MAX_SILENCED = 20;

const formerIds = new WeakMap<object, string>();

/** Finds those of a project's findings, given in the rules' order, that the first release's `marks` dismiss. */
export function formerlyDismissed(findings: readonly Finding[], marks: Record<string, string>): Set<Finding> {
  const found = new Set<Finding>();
  const places = new Map<string, number>();
  for (const finding of findings) {
    if (finding.rule !== 'forbidden-pattern' || finding.quote === undefined) continue;
    const { rule, path, quote, data, id } = finding;
    const next = (places.get(`${path}\0${quote}`) ?? 0) + 1;
    const later = Array.from({ length: MAX_SILENCED }, (_, at) => next + at);
    const place = later.find((each) => short(rule, path, data.pattern, quote, each) === id) ?? next;
    places.set(`${path}\0${quote}`, place);
    const formerId = short(rule, path, quote, place);
    if (marks[formerId] !== short(quote)) continue;
    formerIds.set(finding, formerId);
    found.add(finding);
  }
  return found;
}

/** The id under which such a finding was dismissed. Storing its own id in that one's place completes the migration. */
export const formerIdOf = (finding: object): string | undefined => formerIds.get(finding);
