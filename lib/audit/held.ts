import type { Survey } from '../projects/survey';
import { needsConfirmation } from '../store/chosen-folders';
import type { Store } from '../store/store';
import type { Finding, Location } from './types';

/** The files that a repository points to outside itself, in a place that nobody has confirmed yet. */
export const heldPaths = (store: Store, { files }: Survey): Set<string> =>
  new Set(files.flatMap((file) => (needsConfirmation(store, file) ? file.path : [])));

/** Such files are audited like any other. Findings end up in reports and logs, so they quote none of their lines. */
export function withoutHeldQuotes(findings: Finding[], held: ReadonlySet<string>): Finding[] {
  const unquoted = <T extends Location>(spot: T): T => (held.has(spot.path) ? { ...spot, quote: undefined } : spot);
  return held.size === 0
    ? findings
    : findings.map((each) => ({ ...unquoted(each), related: each.related.map(unquoted) }));
}
