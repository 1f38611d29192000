// An index's lines in a form in which two of its versions can be matched, whichever of their links were taken off.

import { diffArrays } from 'diff';
import { groupBy } from '../../base/group-by';
import { baseNameOf } from '../../base/slash-paths';
import type { MemoryDocument } from '../model';
import type { Reference } from '../references';
import type { SourceLine } from '../source-lines';
import { proseReferences } from './entries';
import { itemsOf, type LineItem } from './line-items';
import { unlink } from './links';
import { applyEdits, MAX_ALIGNED_EDITS, type TextEdit } from './text-edits';

export interface IndexRow extends SourceLine {
  /** Its text with each link turned into its label. */
  plain: string;
  /** What it is recognised by: its words, without its bullet or number and the folders of the files that it names. */
  key: string;
  /** The edits that give `plain` its links back. */
  links: (TextEdit & { reference: Reference })[];
  references: readonly Reference[];
  items: LineItem[];
}

export const fileNameOf = ({ target }: Reference): string => baseNameOf(target);

function rowOf(text: string, line: SourceLine, references: readonly Reference[]): IndexRow {
  const inLine = (edits: TextEdit[]): string => applyEdits(line.text, edits, line.start);
  const links: IndexRow['links'] = [];
  let [shift, covered] = [line.start, 0];
  for (const reference of references) {
    const [edit] = unlink(text, reference);
    if (!edit || edit.start < covered) continue;
    const start = edit.start - shift;
    links.push({ start, end: start + edit.text.length, text: text.slice(edit.start, edit.end), reference });
    shift += edit.end - edit.start - edit.text.length;
    covered = edit.end;
  }
  const labels = links.flatMap(({ reference }) => unlink(text, reference));
  const names = references.map((each) => ({ start: each.start, end: each.end, text: fileNameOf(each) }));
  const words = inLine([...labels, ...names]).slice(line.kind === 'item' ? line.prefix.length : 0);
  return { ...line, plain: inLine(labels), key: words.trim(), links, references, items: itemsOf(line, references) };
}

export function indexRowsOf(document: MemoryDocument): IndexRow[] {
  const references = groupBy(proseReferences(document), ({ line }) => line);
  return document.lines.map((line) => rowOf(document.text, line, references.get(line.number) ?? []));
}

/** The rows from each heading up to the next. The first group is what stands above every heading, and can be empty. */
export function rowsByHeading(rows: readonly IndexRow[]): IndexRow[][] {
  const groups: IndexRow[][] = [[]];
  for (const row of rows) {
    if (row.kind === 'heading') groups.push([]);
    groups.at(-1)?.push(row);
  }
  return groups;
}

/** What a row is still known by once its words have been changed: the first file that it names. */
export const identityOf = ({ references: [first], key }: IndexRow): string => (first ? fileNameOf(first) : key);

/** Rows with the same words are still two if a label leads to another file in each. */
const isSameRow = (a: IndexRow, b: IndexRow): boolean =>
  a.key === b.key &&
  a.links.every(({ start, reference }) =>
    b.links.every((other) => other.start !== start || fileNameOf(other.reference) === fileNameOf(reference)),
  );

/** Finds the present row for each former one that is still there. Blank rows have no partner. */
export function matchRows(former: readonly IndexRow[], present: readonly IndexRow[]): Map<IndexRow, IndexRow> {
  const [left = [], right = []] = [former, present].map((rows) => rows.filter(({ kind }) => kind !== 'blank'));
  const parts = diffArrays(left, right, { comparator: isSameRow, maxEditLength: MAX_ALIGNED_EDITS }) ?? [];
  const matches = new Map<IndexRow, IndexRow>();
  let [from, to] = [0, 0];
  for (const { count, added, removed } of parts) {
    for (let at = 0; at < count && !added && !removed; at++)
      matches.set(left[from + at] as IndexRow, right[to + at] as IndexRow);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return matches;
}
