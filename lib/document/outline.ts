import { groupBy } from '../base/group-by';
import type { Reference } from './references';
import { type SourceLine, wordsOf } from './source-lines';

/** A heading with all that stands under it, up to the next heading that is no deeper. */
export interface Section {
  title: string;
  level: number;
  line: number;
  /** Blank lines at its end included. */
  lastLine: number;
  parent?: Section;
}

/** The unit that an edit adds, moves or removes: a list item with what is indented under it, a table row, or a line. */
export interface Entry {
  kind: 'item' | 'row' | 'line';
  line: number;
  /** Nested items included, blank lines at its end not. */
  lastLine: number;
  /** The list item that it is nested in. */
  parent?: Entry;
  /** The innermost section that it stands in. */
  section?: Section;
  /** For a row: the line of its table's head. */
  headLine?: number;
  /** The references on its first line. */
  references: Reference[];
}

export function findSections(lines: readonly SourceLine[]): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const heading of lines) {
    const { kind, level = 1, number } = heading;
    if (kind !== 'heading') continue;
    for (; open && open.level >= level; open = open.parent) open.lastLine = number - 1;
    open = { title: wordsOf(heading), level, line: number, lastLine: lines.length, parent: open };
    sections.push(open);
  }
  return sections;
}

/** What walks up from an entry visits each item around it, so deeper ones count as on this level. */
const MAX_NESTING = 16;

/** Every list item, table row, and line of prose outside a list, in order. */
export function findEntries(
  lines: readonly SourceLine[],
  sections: readonly Section[],
  references: readonly Reference[],
): Entry[] {
  const entries: Entry[] = [];
  const referencesByLine = groupBy(references, ({ line }) => line);
  const headings = new Map(sections.map((each) => [each.line, each]));
  let open: { entry: Entry; indent: number }[] = [];
  let section: Section | undefined;
  let headLine: number | undefined;
  for (const { number: line, kind, indent } of lines) {
    if (kind !== 'table-row' && kind !== 'table-divider') headLine = kind === 'table-head' ? line : undefined;
    if (kind === 'blank') continue;
    section = headings.get(line) ?? section;
    open = open.filter((item) => item.indent < indent);
    for (const { entry } of open) entry.lastLine = line;
    const parent = open.at(-1)?.entry;
    const isLine = (kind === 'text' || kind === 'quote') && !parent;
    if (kind !== 'item' && kind !== 'table-row' && !isLine) continue;
    const entryKind = kind === 'item' ? kind : isLine ? 'line' : 'row';
    const own = referencesByLine.get(line) ?? [];
    const entry: Entry = { kind: entryKind, line, lastLine: line, parent, section, headLine, references: own };
    entries.push(entry);
    if (kind === 'item' && open.length < MAX_NESTING) open.push({ entry, indent });
  }
  return entries;
}
