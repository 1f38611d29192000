import { groupBy } from '../../base/group-by';
import { type IndexRow, indexRowsOf } from '../../document/edit/index-rows';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';

/**
 * A path has many spellings, and following a file there and back can end at another. This gives each line that was
 * `relinked` the spelling of the newest of the `former` texts in which it says the same and leads to the same files.
 */
export function withFormerSpelling(
  { present, relinked }: { present: string; relinked: string },
  former: readonly string[],
  leadsTo: (reference: Reference) => string,
): string {
  const meaningOf = ({ prefix, key, references }: IndexRow): string =>
    [prefix, key, ...new Set(references.map(leadsTo))].join('\0');
  const rowsOf = (text: string): IndexRow[] => indexRowsOf(new MemoryDocument(text));
  const lines = linesOf(present);
  let changed = rowsOf(relinked).filter(({ number, text }) => text !== lines[number - 1]);
  let result = relinked;
  for (const version of former) {
    if (changed.length === 0) break;
    const known = groupBy(rowsOf(version), meaningOf);
    changed = changed.filter((row) => {
      const same = known.get(meaningOf(row));
      const match = same?.find(({ number }) => number === row.number) ?? same?.[0];
      if (match && match.text !== row.text) result = spliceLines(result, row.number, 1, [match.text]);
      return !match;
    });
  }
  return result;
}
