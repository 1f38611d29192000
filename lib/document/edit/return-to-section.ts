import type { Reference } from '../references';
import { fileNameOf, type IndexRow, identityOf, matchRows } from './index-rows';
import { applyEdits } from './text-edits';

/** A section of an index as it was when it listed some notes that now return. */
export interface FormerRows {
  rows: readonly IndexRow[];
  /** The rows to put back where they are missing. */
  needed: ReadonlySet<IndexRow>;
  /** Whether a reference leads to a note that returns. */
  returns(reference: Reference): boolean;
  /** Whether one row stood above another in some version. It orders entries that left at different times. */
  stoodAbove(upper: string, lower: string): boolean;
}

/** A line that goes before the present line at the position `at`, or in its place. */
export interface LineChange {
  at: number;
  text: string;
  replaces?: boolean;
}

/** `now` with the links that `row` had to the returning notes, where their labels are still there. */
function withLinksOf(row: IndexRow, now: IndexRow, returns: FormerRows['returns']): string {
  const links = row.links.flatMap(({ start, end, text, reference }) => {
    const label = row.plain.slice(start, end);
    const at = row.plain === now.plain ? start : now.plain.indexOf(label);
    return returns(reference) && at >= 0 ? { start: at, end: at + label.length, text } : [];
  });
  return links.length > 0 ? applyEdits(now.plain, [...now.links, ...links]) : now.text;
}

/** Goes down the former rows and the present ones together, and puts each missing row after its former neighbour. */
export function returnToSection(former: FormerRows, section: readonly IndexRow[]): LineChange[] {
  const { rows, needed, returns, stoodAbove } = former;
  const matches = matchRows(rows, section);
  const matched = new Set(matches.values());
  const start = (section[0]?.number ?? 1) - 1;
  const changes: LineChange[] = [];
  let at = start + (section[0]?.kind === 'heading' ? 1 : 0);
  /** The blank lines that the former section had since the last row that has found its place. */
  let blanks = 0;

  /** A line that several notes shared is still known by the others, even if it has been edited. */
  const editedFrom = (row: IndexRow): IndexRow | undefined => {
    const others = row.references.filter((each) => !returns(each)).map(fileNameOf);
    if (!row.references.some(returns) || others.length === 0) return undefined;
    const labels = row.links.flatMap((each) => (returns(each.reference) ? row.plain.slice(each.start, each.end) : []));
    const isLike = ({ references, plain }: IndexRow): boolean =>
      references.some((each) => others.includes(fileNameOf(each))) && labels.some((label) => plain.includes(label));
    return section.find((each) => !matched.has(each) && isLike(each));
  };
  const passes = (next: IndexRow, row: IndexRow): boolean => {
    if (next.kind === 'blank') return blanks-- > 0;
    return !matched.has(next) && (next.indent > row.indent || stoodAbove(identityOf(next), identityOf(row)));
  };

  for (const row of rows) {
    const now = matches.get(row) ?? editedFrom(row);
    const last = changes.at(-1);
    if (now) {
      changes.push({ at: now.number - 1, text: withLinksOf(row, now, returns), replaces: true });
      [at, blanks] = [now.number, 0];
    } else if (row.kind === 'blank' && !(needed.has(row) && last?.at === at && !last.replaces)) blanks += 1;
    else if (needed.has(row)) {
      for (let next = section[at - start]; next && passes(next, row); next = section[at - start]) at += 1;
      blanks = 0;
      changes.push({ at, text: row.text });
    }
  }
  return changes;
}
