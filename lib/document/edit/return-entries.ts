// Puts entries back into an index, as and where an earlier version had them. The index may have changed since.

import { groupBy } from '../../base/group-by';
import { MemoryDocument } from '../model';
import type { Reference } from '../references';
import { lineNumbersOf } from './entries';
import { fileNameOf, type IndexRow, identityOf, indexRowsOf, matchRows, rowsByHeading } from './index-rows';
import { returnToLine } from './return-to-line';
import { type FormerRows, type LineChange, returnToSection } from './return-to-section';
import { linesOf, withLayoutOf } from './text-edits';

interface Return extends Pick<FormerRows, 'returns'> {
  /** The index's versions, the newest first. They tell the order of entries that left at different times. */
  versions: readonly string[];
  /** The index as it was with the entries, and as it was once they had been taken out. */
  listing: string;
  without: string;
}

/** The rows that the returning notes need: their entries, and the items and table heads that those stood under. */
function neededRows(listing: MemoryDocument, rows: readonly IndexRow[], { without, returns }: Return): Set<IndexRow> {
  const kept = matchRows(rows, indexRowsOf(new MemoryDocument(without)));
  const stayed = new Set([...kept.keys()].map((row) => row.number));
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

/** Whether one row stood above another, in the newest of `versions` that has both. */
function orderIn(versions: readonly string[]): FormerRows['stoodAbove'] {
  const read: string[][] = [];
  const namesOf = (row: IndexRow): string[] => [identityOf(row), ...row.items.map(({ link }) => fileNameOf(link))];
  return (upper, lower) => {
    for (const [at, text] of versions.entries()) {
      read[at] ??= indexRowsOf(new MemoryDocument(text)).flatMap(namesOf);
      const [above, below] = [read[at].indexOf(upper), read[at].indexOf(lower)];
      if (above >= 0 && below >= 0) return above < below;
    }
    return false;
  };
}

function returnRows(text: string, document: MemoryDocument, former: readonly IndexRow[], given: Return): string {
  const { listing, returns } = given;
  const [present, stoodAbove] = [indexRowsOf(new MemoryDocument(text)), orderIn(given.versions)];
  const needed = neededRows(document, former, given);
  const kept = matchRows(former, present);
  const sections = rowsByHeading(present);

  const changes = rowsByHeading(former).flatMap((rows): LineChange[] => {
    const [first] = rows;
    if (!first || !rows.some((row) => needed.has(row) || row.references.some(returns))) return [];
    const sameHeading = first.kind === 'heading' && kept.get(first);
    const section = sections.find(([heading]) => heading && heading === sameHeading) ?? sectionNow(rows, sections);
    if (section) return returnToSection({ rows, needed, returns, stoodAbove }, section);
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

export function returnEntries(text: string, given: Return): string {
  const { listing, returns, versions } = given;
  const document = new MemoryDocument(listing);
  const former = indexRowsOf(document);
  const kept = matchRows(former, indexRowsOf(new MemoryDocument(text)));
  const placed = new Set<Reference>();
  let index = text;
  for (const row of former.filter((each) => !kept.has(each))) {
    for (const item of row.items.filter(({ link, others }) => returns(link) && others.length === 0)) {
      const otherRows = former.filter((each) => each !== row);
      const joined = returnToLine(index, { versions: [listing, ...versions], item, otherRows });
      if (joined !== undefined) placed.add(item.link);
      index = joined ?? index;
    }
  }
  return returnRows(index, document, former, { ...given, returns: (each) => returns(each) && !placed.has(each) });
}
