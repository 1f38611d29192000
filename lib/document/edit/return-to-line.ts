// Puts a note back on the line that it shared with others. Those may have left and returned since, in any order.

import { findReferences, MemoryDocument } from '../model';
import { fileNameOf, type IndexRow, indexRowsOf } from './index-rows';
import type { LineItem } from './line-items';
import { applyEdits, linesOf } from './text-edits';

const nameOf = ({ link }: LineItem): string => fileNameOf(link);

/** Each line of `versions` on which the file that is spelled `written` is one of several items. */
function sharedLines(versions: readonly string[], name: string, written: string) {
  const mayShare = (line: string): boolean => line.includes(written) && findReferences(line).length > 1;
  return versions
    .filter((text) => linesOf(text).some(mayShare))
    .flatMap((text) => indexRowsOf(new MemoryDocument(text)).map(({ items }) => ({ text, items })))
    .filter(({ items }) => items.length > 1 && items.some((item) => nameOf(item) === name));
}

interface Leaver {
  /** The index as it was when the note left, and then its other versions. */
  versions: readonly [string, ...string[]];
  item: LineItem;
  /** The rows of the first version besides the item's own. A note that they list had been given another line. */
  otherRows: readonly IndexRow[];
}

/** The index with the item beside its former neighbours, or undefined if it has none there. */
export function returnToLine(index: string, { versions, item, otherRows }: Leaver): string | undefined {
  const [[listing], name] = [versions, nameOf(item)];
  const lines = sharedLines(versions, name, listing.slice(item.link.start, item.link.end).replace(/.*\//, ''));
  if (lines.length === 0) return undefined;
  const apart = new Set(otherRows.flatMap(({ items }) => items.map(nameOf)));
  const rows = indexRowsOf(new MemoryDocument(index));
  const [best] = lines
    .flatMap(({ text, items }) => {
      const names = items.map(nameOf);
      const isNeighbour = (each: LineItem): boolean => names.includes(nameOf(each)) && !apart.has(nameOf(each));
      return rows.map((row) => ({ text, items, names, neighbours: row.items.filter(isNeighbour) }));
    })
    .sort((a, b) => b.neighbours.length - a.neighbours.length);
  const [first] = best?.neighbours ?? [];
  if (!best || !first) return undefined;

  const { text, items, names, neighbours } = best;
  const at = names.indexOf(name);
  const before = neighbours.findLast((each) => names.indexOf(nameOf(each)) < at);
  const dividerAfter = (place: number): string => text.slice(items[place]?.end, items[place + 1]?.start);
  const words = listing.slice(item.start, item.end);
  const [start, added] = before ? [before.end, dividerAfter(at - 1) + words] : [first.start, words + dividerAfter(at)];
  return applyEdits(index, [{ start, end: start, text: added }]);
}
