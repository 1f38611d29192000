import { clauseEndsIn } from '../../../document/clauses';
import type { Passage } from '../../../document/index-file/passages';
import { isStandingOrder } from '../../../document/index-file/signs';

/** An entry whose description is longer than this may be shortened. */
const LONG_DESCRIPTION = 120;
/** What is left of a description must still say something, and what goes must be worth the cut. */
const [MIN_KEPT, MIN_SAVED] = [20, 30];
const MAX_KEPT = 400;

/**
 * An entry's line up to the end of a sentence or clause of its description, or undefined where there is no such place.
 * No cut takes an instruction away, or a link for which `isOnlyLinkTo` says that the index has no other.
 */
export function shortenedLine(entry: Passage, isOnlyLinkTo: (name: string) => boolean): string | undefined {
  const [{ text, start, kind }, wrapped] = entry.lines;
  const { references, targets } = entry;
  if (wrapped || (kind !== 'item' && kind !== 'text')) return undefined;
  const needed = targets.slice(1).some(isOnlyLinkTo) ? references.at(-1) : references[0];
  const from = (needed?.markup?.[1] ?? needed?.end ?? start) - start;
  if (text.length - from <= LONG_DESCRIPTION) return undefined;
  const ends = clauseEndsIn(text, Math.min(from + MAX_KEPT, text.length - MIN_SAVED)).filter(
    ({ end }) => end >= from + MIN_KEPT && !isStandingOrder(text.slice(end)),
  );
  const short = ends.filter(({ end }) => end <= from + LONG_DESCRIPTION);
  const best = short.findLast(({ isSentence }) => isSentence) ?? short.at(-1) ?? ends[0];
  return best && text.slice(0, best.end);
}
