import { type IndexLine, levelOf, sizeOf, titleOf } from './lines';
import { isCommand, isDated, isStandingOrder, namesLog, namesRules } from './signs';

/** Text of an index that moves out or stays as one. `long` holds the entries that are too long for an index. */
export interface Part {
  kind: 'log' | 'rules' | 'notes' | 'long';
  /** Its first source line, which names it in a request. */
  line: number;
  rows: IndexLine[];
  /** The heading that it stands under. Where the part is a whole section, this is its first row. */
  heading?: IndexLine;
  /** Whether it is a series of dated or numbered sections. */
  series: boolean;
}

interface Section {
  heading?: IndexLine;
  rows: IndexLine[];
  hasLinks: boolean;
}

const LONG_RUN = { lines: 10, length: 1000 };
export const LONG_ENTRY = 200;
/** More lines like this in one index are its style, not instructions that strayed into a log. */
const MAX_STRAY_ORDERS = 20;

export function textRows(rows: readonly IndexLine[]): IndexLine[] {
  return rows.filter((row) => row.kind === 'content' || row.kind === 'link');
}

export function isLong(rows: readonly IndexLine[]): boolean {
  const { lines, length } = sizeOf(textRows(rows));
  return lines >= LONG_RUN.lines || length >= LONG_RUN.length;
}

function sectionsOf(rows: readonly IndexLine[]): Section[] {
  let section: Section = { rows: [], hasLinks: false };
  const sections = [section];
  for (const row of rows) {
    if (row.kind === 'heading') {
      section = { heading: row, rows: [], hasLinks: false };
      sections.push(section);
    } else section.rows.push(row);
    section.hasLinks ||= row.kind === 'link' || row.kind === 'pointer';
  }
  return sections;
}

function trimmed(rows: readonly IndexLine[]): IndexLine[] {
  return rows.slice(0, rows.findLastIndex((row) => row.kind !== 'blank') + 1);
}

function partOf(rows: IndexLine[], heading: IndexLine | undefined, series = false): Part {
  const title = heading ? titleOf(heading) : '';
  const lines = textRows(rows);
  const most = (test: (text: string) => boolean): boolean =>
    lines.filter(({ text }) => test(text)).length * 2 > lines.length;
  const isLog = isDated(title) || (namesLog(title) && rows[0] === heading) || most(isDated);
  const kind = namesRules(title) && !most(isDated) ? 'rules' : isLog ? 'log' : most(isCommand) ? 'rules' : 'notes';
  return { kind, line: rows[0]?.line ?? 0, rows, heading, series };
}

/** In a section with links, each long run of text is a part, and the lines left between the links are one more. */
function partsBetweenLinks({ heading, rows }: Section): Part[] {
  const runs: IndexLine[][] = [[]];
  for (const row of rows) {
    const run = runs.at(-1) as IndexLine[];
    if (row.kind === 'link' || row.kind === 'frame' || row.kind === 'pointer') runs.push([]);
    else if (run.length > 0 || row.kind === 'content') run.push(row);
  }
  const texts = runs.filter((run) => run.length > 0).map(trimmed);
  return [...texts.filter(isLong), texts.filter((run) => !isLong(run)).flat()]
    .filter((run) => run.length > 0)
    .map((run) => partOf(run, heading));
}

/** Headings such as dates, or `Day 1` and `Day 2: …`, have one shape. */
function shapeOf(heading: IndexLine): string | undefined {
  const title = titleOf(heading);
  return isDated(title) ? 'date' : /^(\D{0,30})\d/.exec(title)?.[1];
}

/** How many sections from `from` on belong together: a log with its subsections, or a series. */
function groupAt(sections: readonly Section[], from: number): { count: number; series: boolean } {
  const first = sections[from]?.heading;
  if (!first) return { count: 1, series: false };
  const shape = shapeOf(first);
  const ownsSubsections = shape !== undefined || (namesLog(titleOf(first)) && levelOf(first) > 1);
  let count = 1;
  let series = shape === 'date';
  for (; ; count += 1) {
    const next = sections[from + count];
    if (!next?.heading || next.hasLinks || namesRules(titleOf(next.heading))) break;
    const depth = levelOf(next.heading) - levelOf(first);
    if (depth === 0 && shape !== undefined && shapeOf(next.heading) === shape) series = true;
    else if (depth <= 0 || !ownsSubsections) break;
  }
  return { count, series };
}

/** Gives instructions that stand in a log or in prose a part of their own, so that they can stay. */
function withOrdersApart(parts: readonly Part[]): Part[] {
  const ordersIn = ({ kind, rows }: Part): IndexLine[] =>
    kind === 'rules' ? [] : rows.filter((row) => row.kind === 'content' && !row.fenced && isStandingOrder(row.text));
  if (parts.flatMap(ordersIn).length > MAX_STRAY_ORDERS) return [...parts];
  return parts.flatMap((part) => {
    const orders = ordersIn(part);
    const rest = part.rows.filter((row) => !orders.includes(row));
    if (!orders[0]) return [part];
    if (textRows(rest).length === 0) return [{ ...part, kind: 'rules' }];
    const first = rest.find((row) => row.kind !== 'blank');
    return [
      { ...part, rows: rest, line: first?.line ?? part.line },
      { kind: 'rules', line: orders[0].line, rows: orders, heading: part.heading, series: false },
    ];
  });
}

/** Everything in an index that is not a one-line link, in parts, by first line. */
export function findParts(rows: readonly IndexLine[]): Part[] {
  const sections = sectionsOf(rows);
  const parts: Part[][] = [];
  for (let at = 0; at < sections.length; at += 1) {
    const section = sections[at] as Section;
    const { heading } = section;
    const isTitle = at === 1 && heading !== undefined && levelOf(heading) === 1 && !isDated(heading.text);
    if (section.hasLinks || !heading || isTitle) {
      parts.push(partsBetweenLinks(section));
      continue;
    }
    const { count, series } = groupAt(sections, at);
    const whole = sections.slice(at, at + count).flatMap((each) => [each.heading as IndexLine, ...each.rows]);
    at += count - 1;
    const next = sections[at + 1]?.heading;
    const onlyGroups = textRows(whole).length === 0 && next !== undefined && levelOf(next) > levelOf(heading);
    if (!onlyGroups) parts.push([partOf(trimmed(whole), heading, series)]);
  }
  const long = rows.filter((row) => row.kind === 'link' && row.text.length > LONG_ENTRY);
  const all = withOrdersApart(parts.flat());
  if (long[0]) all.push({ kind: 'long', line: long[0].line, rows: long, series: false });
  return all.sort((a, b) => a.line - b.line);
}
