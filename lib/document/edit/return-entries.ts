// Puts entries back into an index, as and where an earlier version had them. The index may have changed since.

import { groupBy } from '../../base/group-by';
import { MemoryDocument } from '../model';
import type { Entry } from '../outline';
import type { Reference } from '../references';
import { lineNumbersOf } from './entries';
import { fileNameOf, type IndexRow, identityOf, indexRowsOf, matchRows, rowsByHeading } from './index-rows';
import { applyEdits, linesOf, withLayoutOf } from './text-edits';

export interface Return {
  /** The index as it was with the entries, and as it was once they had been taken out. */
  listing: string;
  without: string;
  /** Whether a reference of `listing` leads to a note that returns. */
  returns(reference: Reference): boolean;
  /** Whether one row stood above another in some version. It orders entries that left at different times. */
  stoodAbove(upper: string, lower: string): boolean;
}

/** The rows that were taken out with the returning notes: their entries, and the entries that those stood in. */
function takenRows(listing: MemoryDocument, rows: readonly IndexRow[], { without, returns }: Return): Set<IndexRow> {
  const stayed = matchRows(rows, indexRowsOf(new MemoryDocument(without)));
  const owners = new Map(listing.entries.flatMap((entry) => lineNumbersOf(entry).map((line) => [line, entry])));
  const naming = rows.filter((row) => row.references.some(returns));
  const listed = new Set(naming.flatMap((row) => (stayed.has(row) ? [] : row.references.map(fileNameOf))));
  const entries = new Set<Entry>();
  for (const row of naming)
    for (let entry = owners.get(row.number); entry; entry = entry.parent) {
      // A line that several notes shared stayed at first, and may have gone with the last of them.
      const isOnlyEntry =
        entry.kind !== 'line' && row.references.some((each) => returns(each) && !listed.has(fileNameOf(each)));
      if (isOnlyEntry || !stayed.has(rows[entry.line - 1] as IndexRow)) entries.add(entry);
    }
  return new Set([...entries].flatMap(lineNumbersOf).map((line) => rows[line - 1] as IndexRow));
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

/** `now` with the links that `row` had to the returning notes, where their labels are still there. */
function withLinksOf(row: IndexRow, now: IndexRow, returns: Return['returns']): string {
  const links = row.links.flatMap(({ start, end, text, reference }) => {
    const label = row.plain.slice(start, end);
    const at = row.plain === now.plain ? start : now.plain.indexOf(label);
    return returns(reference) && at >= 0 ? { start: at, end: at + label.length, text } : [];
  });
  return links.length > 0 ? applyEdits(now.plain, [...now.links, ...links]) : now.text;
}

export function returnEntries(text: string, given: Return): string {
  const { listing, returns, stoodAbove } = given;
  const document = new MemoryDocument(listing);
  const [former, present] = [indexRowsOf(document), indexRowsOf(new MemoryDocument(text))];
  const taken = takenRows(document, former, given);
  const kept = matchRows(former, present);
  const sections = rowsByHeading(present);
  const lines = present.map((row) => row.text);
  /** New lines, each with the position of the present row that it goes before. */
  const added: { at: number; text: string }[] = [];

  for (const rows of rowsByHeading(former)) {
    if (!rows.some((row) => taken.has(row) || row.references.some(returns))) continue;
    const heading = rows[0]?.kind === 'heading' ? rows[0] : undefined;
    const own =
      sections.find(([first]) => first && heading && first === kept.get(heading)) ?? sectionNow(rows, sections);
    const section = own ?? [];
    const matches = matchRows(rows, section);
    const matched = new Set(matches.values());
    const start = own ? (own[0]?.number ?? 1) - 1 : present.length;
    let at = start + (section[0]?.kind === 'heading' ? 1 : 0);
    let blanks = 0;
    if (!own && heading)
      added.push(...[...(lines.at(-1)?.trim() ? [''] : []), heading.text].map((each) => ({ at, text: each })));

    for (const row of rows) {
      const others = row.references.filter((each) => !returns(each)).map(fileNameOf);
      const sharesLine = (each: IndexRow): boolean =>
        !matched.has(each) && each.references.some((reference) => others.includes(fileNameOf(reference)));
      const now = matches.get(row) ?? (row.references.some(returns) ? section.find(sharesLine) : undefined);
      if (now) {
        lines[now.number - 1] = withLinksOf(row, now, returns);
        [at, blanks] = [now.number, 0];
      } else if (row.kind === 'blank' && !(taken.has(row) && added.at(-1)?.at === at)) blanks += 1;
      else if (taken.has(row)) {
        for (let next = section[at - start]; next && !matched.has(next); next = section[++at - start]) {
          const isAbove = next.indent > row.indent || stoodAbove(identityOf(next), identityOf(row));
          if (next.kind === 'blank' ? blanks-- <= 0 : !isAbove) break;
        }
        blanks = 0;
        const headLine = document.entries.find(({ line }) => line === row.number)?.headLine ?? 0;
        const head = former.slice(headLine - 1, headLine + 1).filter((each) => headLine > 0 && !matches.has(each));
        for (const each of head) matches.set(each, each);
        added.push(...[...head, row].map((each) => ({ at, text: each.text })));
      }
    }
  }
  const before = groupBy(added, ({ at }) => at);
  const result = [...lines, undefined].flatMap((line, at) => [
    ...(before.get(at) ?? []).map((each) => each.text),
    ...(line === undefined ? [] : [line]),
  ]);
  // Only the earlier text knows how a line ended that was the last, or unlike the others.
  if (result.join('\n') === linesOf(listing).join('\n')) return listing;
  const layout = present.length > 0 ? text : listing;
  return withLayoutOf(layout, result.join('\n') + (layout.endsWith('\n') ? '\n' : ''));
}
