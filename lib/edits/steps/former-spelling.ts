import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { findReferences } from '../../document/model';
import type { Reference } from '../../document/references';
import type { FormerChange } from './former-texts';

/**
 * A path has many spellings, and following a file there and back can end at another. This gives each line that
 * `change` rewrote, and that nobody has edited since, its former spelling if that leads to the same files.
 */
export function withFormerSpelling(
  { present, relinked }: { present: string; relinked: string },
  change: FormerChange,
  leadsTo: (reference: Reference) => string,
): string {
  const [before = [], after = [], now = [], next = []] = [change.before, change.after, present, relinked].map(linesOf);
  if (before.length !== after.length || now.length !== next.length) return relinked;
  const formerOf = new Map(after.map((line, at) => [line, before[at]]));
  const targetsOf = (line = ''): string => findReferences(line.trim()).map(leadsTo).join('\0');
  let result = relinked;
  for (const [at, line] of now.entries()) {
    const former = after[at] === line ? before[at] : formerOf.get(line);
    if (former !== undefined && former !== line && former !== next[at] && targetsOf(former) === targetsOf(next[at]))
      result = spliceLines(result, at + 1, 1, [former]);
  }
  return result;
}
