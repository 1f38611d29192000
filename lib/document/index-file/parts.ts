import { groupBy } from '../../base/group-by';
import type { Section } from '../outline';
import type { SourceLine } from '../source-lines';
import { findLogs, isLogSection } from './logs';
import { ancestorsOf, type Passage } from './passages';
import { isDated, isInstruction, isStandingOrder, namesRules, opensWithDate } from './signs';

/** The passages of one kind under one heading, or a whole log. */
export interface Part {
  kind: 'log' | 'rules' | 'notes';
  /** Its first line, which names it in a request. A heading that covers nothing else counts as that. */
  line: number;
  lastLine: number;
  section?: Section;
  passages: Passage[];
  /** Dated entries among other notes, under a heading that names no log. Only the older ones may have to go. */
  isAmongNotes?: boolean;
}

export interface IndexContents {
  /** The entries that an index is meant for. */
  links: Passage[];
  /** Those of them that also give an instruction. */
  instructing: Set<Passage>;
  /** All else, by first line. */
  parts: Part[];
}

const LONG_RUN = { lines: 10, length: 1000 };
/** A link that starts within this many characters opens its entry, as in “See also …”. */
const MAX_LEAD = 20;
/** When more of a log's entries than this sound like orders, that is how the log is written. */
const MAX_ORDERS_IN_LOGS = 20;
/** A list item with up to this many nested in it is not torn apart for the sake of one instruction among them. */
const MAX_KEPT_TOGETHER = 5;

type Lines = { lines: readonly SourceLine[] };

export function sizeOf(passages: readonly Lines[]): { lines: number; length: number } {
  const lines = passages.flatMap((passage) => passage.lines);
  return { lines: lines.length, length: lines.reduce((sum, { text }) => sum + text.length + 1, 0) };
}

export function isLong(passages: readonly Lines[]): boolean {
  const { lines, length } = sizeOf(passages);
  return lines >= LONG_RUN.lines || length >= LONG_RUN.length;
}

function opensWithLink({ lines: [{ start, prefix }], references: [first], targets, words }: Passage): boolean {
  if (!first || (targets.length === 0 && !first.markup)) return false;
  if (opensWithDate(first.label ? (words.split('[', 1)[0] ?? '') : words)) return false;
  return (first.markup?.[0] ?? first.start) - start - prefix.length <= MAX_LEAD;
}

/** An entry opens with a link, or is the index's best line for some note. A log that names one in passing is none. */
function findLinks(passages: readonly Passage[]): Set<Passage> {
  const links = new Set(passages.filter(opensWithLink));
  const listed = new Set([...links].flatMap(({ targets }) => targets));
  const mentions = passages.filter(({ targets, words }) => targets.some((each) => !listed.has(each)) && words !== '');
  for (const passage of [...mentions.filter(({ words }) => !isDated(words)), ...mentions]) {
    if (passage.targets.every((target) => listed.has(target))) continue;
    links.add(passage);
    for (const target of passage.targets) listed.add(target);
  }
  return links;
}

function holdsRules(section: Section | undefined): boolean {
  if (!section || opensWithDate(section.title)) return false;
  return namesRules(section.title) || (section.parent?.level !== 1 && holdsRules(section.parent));
}

function kindsOf(passages: readonly Passage[]): Map<Passage, Part['kind']> {
  const { logs, below } = findLogs(passages);
  const orders = [...logs].filter(({ words }) => (isDated(words) ? isStandingOrder(words) : isInstruction(words)));
  const plainOrders = orders.filter(({ words }) => isStandingOrder(words) && !isDated(words));
  const inLogs = new Set(orders.length <= MAX_ORDERS_IN_LOGS ? orders : plainOrders);
  const kinds = new Map<Passage, Part['kind']>();
  for (const passage of passages) {
    const { parent, section, words } = passage;
    if (logs.has(passage)) kinds.set(passage, inLogs.has(passage) ? 'rules' : 'log');
    else {
      const isRule = below.has(passage) || (parent && kinds.get(parent) === 'rules') || holdsRules(section);
      kinds.set(passage, isRule || isInstruction(words) ? 'rules' : 'notes');
    }
  }
  for (const [top, family] of groupBy(passages, (each) => ancestorsOf(each)[0] ?? each)) {
    const isSmall = top.lines[0].kind === 'item' && family.length <= MAX_KEPT_TOGETHER + 1;
    if (isSmall && family.some((each) => kinds.get(each) === 'rules'))
      for (const each of family) if (kinds.get(each) === 'notes') kinds.set(each, 'rules');
  }
  return kinds;
}

/** Sorts an index's passages into links, logs, instructions and other notes. */
export function contentsOf(passages: readonly Passage[]): IndexContents {
  const links = findLinks(passages);
  const kinds = kindsOf(passages.filter((passage) => !links.has(passage)));
  const parts: Part[] = [];
  let openLog: Part | undefined;
  for (const [section, own] of groupBy(passages, (passage) => passage.section)) {
    const byKind = groupBy(own, (passage) => kinds.get(passage));
    if (!byKind.has('log')) openLog = undefined;
    for (const [kind, some] of byKind) {
      if (!kind) continue;
      const line = (byKind.size === 1 && section?.line) || some[0].lines[0].number;
      // A log with a heading for each day is one log.
      const part = (kind === 'log' && openLog) || { kind, line, lastLine: line, section, passages: [] };
      if (part.passages.length === 0) parts.push(part);
      for (const passage of some) part.passages.push(passage);
      part.lastLine = some.at(-1)?.lines.at(-1)?.number ?? line;
      if (kind !== 'log') continue;
      part.isAmongNotes = !openLog && byKind.has('notes') && !isLogSection(section);
      openLog = part;
    }
  }
  return {
    links: passages.filter((passage) => links.has(passage)),
    instructing: new Set([...links].filter(({ words, section }) => isStandingOrder(words) || holdsRules(section))),
    parts: parts.sort((a, b) => a.line - b.line),
  };
}
