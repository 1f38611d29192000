// Puts entries back into an index, as and where an earlier version had them. The index may have changed since.

import { groupBy } from '../../base/group-by';
import { MemoryDocument } from '../model';
import { lineNumbersOf } from './entries';
import { fileNameOf, type IndexRow, identityOf, indexRowsOf, matchRows, rowsByHeading } from './index-rows';
import { type FormerRows, type LineChange, returnToSection } from './return-to-section';
import { linesOf, withLayoutOf } from './text-edits';

export interface Return extends Pick<FormerRows, 'returns' | 'stoodAbove'> {
  /** The index as it was with the entries, and as it was once they had been taken out. */
  listing: string;
  without: string;
}

/** The rows that the returning notes need: their entries, and the items and table heads that those stood under. */
function neededRows(listing: MemoryDocument, rows: readonly IndexRow[], { without, returns }: Return): Set<IndexRow> {
  const stayed = new Set(
    [...matchRows(rows, indexRowsOf(new MemoryDocument(without))).keys()].map((row) => row.number),
  );
  const owners = new Map(listing.entries.flatMap((entry) => lineNumbersOf(entry).map((line) => [line, entry])));
  const naming = rows.filter((row) => row.references.some(returns));
  const listed = new Set(naming.flatMap((row) => (stayed.has(row.number) ? [] : row.references.map(fileNameOf))));
  const needed = new Set<number>();
  for (const { number, references, kind } of naming) {
    // A line that several notes shared stayed at first, and may have gone with the last of them.
    const isOnlyEntry = kind !== 'text' && references.some((each) => returns(each) && !listed.has(fileNameOf(each)));
    if (stayed.has(number) && !isOnlyEntry) continue;
    for (let entry = owners.get(number); entry; entry = entry.parent) {
      const head = entry.headLine ? [entry.headLine, entry.headLine + 1] : [];
      for (const line of [...head, ...(stayed.has(entry.line) ? [entry.line] : lineNumbersOf(entry))]) needed.add(line);
    }
  }
  return new Set(rows.filter(({ number }) => needed.has(number)));
}

/** The present rows of a former section: under the same heading, or else wherever most of its entries are now. */
function sectionNow(former: readonly IndexRow[], present: readonly IndexRow[][]): IndexRow[] | undefined {
  const known = new Set(former.map(identityOf));
  const titleOf = ([first]: readonly IndexRow[]): string => (first?.kind === 'heading' ? first.key : '');
  const shared = (rows: readonly IndexRow[]): number =>
    rows.filter((row) => row.references.length > 0 && known.has(identityOf(row))).length;
  const namesakes = present.filter((rows) => titleOf(rows) === titleOf(former));
  const candidates = namesakes.length > 0 ? namesakes : present.filter((rows) => shared(rows) > 0);
  return candidates.toSorted((a, b) => shared(b) - shared(a))[0];
}

export function returnEntries(text: string, given: Return): string {
  const { listing, returns } = given;
  const document = new MemoryDocument(listing);
  const [former, present] = [indexRowsOf(document), indexRowsOf(new MemoryDocument(text))];
  const needed = neededRows(document, former, given);
  const kept = matchRows(former, present);
  const sections = rowsByHeading(present);

  const changes = rowsByHeading(former).flatMap((rows): LineChange[] => {
    const [first] = rows;
    if (!first || !rows.some((row) => needed.has(row) || row.references.some(returns))) return [];
    const sameHeading = first.kind === 'heading' && kept.get(first);
    const section = sections.find(([heading]) => heading && heading === sameHeading) ?? sectionNow(rows, sections);
    if (section) return returnToSection({ ...given, rows, needed }, section);
    // A section that has gone comes back at the end.
    const lines = rows.filter((row) => needed.has(row)).map((row) => row.text);
    const heading = [...(present.at(-1)?.text.trim() ? [''] : []), first.text];
    return (lines.length > 0 ? [...heading, ...lines] : []).map((each) => ({ at: present.length, text: each }));
  });

  const byPlace = groupBy(changes, ({ at }) => at);
  const lines = [...present, undefined].flatMap((row, at) => {
    const here = byPlace.get(at) ?? [];
    const own = here.findLast(({ replaces }) => replaces) ?? row;
    return [...here.filter(({ replaces }) => !replaces), ...(own ? [own] : [])].map((each) => each.text);
  });
  // Only the earlier text knows how a line ended that was the last, or unlike the others.
  if (lines.join('\n') === linesOf(listing).join('\n')) return listing;
  const layout = present.length > 0 ? text : listing;
  return withLayoutOf(layout, lines.join('\n') + (layout.endsWith('\n') ? '\n' : ''));
}
