import { applyEdits } from '../edit/text-edits';
import { MemoryDocument } from '../model';
import type { Entry, Section } from '../outline';
import type { Reference } from '../references';
import { type SourceLine, wordsOf } from '../source-lines';
import { WORDINGS } from '../wording';
import { opensWithDate } from './signs';

/** The smallest piece of an index that moves or stays: a list item, a table row, a paragraph or a code block. */
export interface Passage {
  /** Its own lines, without those of the items nested in it. */
  lines: [SourceLine, ...SourceLine[]];
  /** What it says outside code blocks. */
  words: string;
  section?: Section;
  /** The item that it is nested in, or the line that introduces it. */
  parent?: Passage;
  /** The headings and the table head that it stands under, outermost first. */
  frame: readonly SourceLine[];
  followsBlank: boolean;
  /** The references on its first line. */
  references: readonly Reference[];
  /** The names of the notes that it leads to. */
  targets: string[];
}

export interface IndexText {
  /** The byte-order mark and the frontmatter. */
  head: string;
  /** The lines after the head. */
  lines: readonly SourceLine[];
  passages: Passage[];
  /** The line about links and logs that an earlier repair put at the top. */
  notice?: Passage;
}

const MAX_PARAGRAPH_LINES = 12;
const MAX_UNCLOSED_FENCES = 3;

/** A fence that is never closed hides nothing from Claude, so the lines below it are read as if it were not there. */
function modelOf(source: string): { model: MemoryDocument; lines: SourceLine[] } {
  let model = new MemoryDocument(source);
  for (let tries = 0; tries < MAX_UNCLOSED_FENCES; tries++) {
    const { lines, verbatimBlocks } = model;
    const fences = verbatimBlocks.flatMap(
      ({ kind, closed, line }) => (kind === 'fenced' && !closed && lines[line - 1]) || [],
    );
    if (fences.length === 0) break;
    const edits = fences.map(({ start, text }) => ({ start, end: start + text.length, text: 'x'.repeat(text.length) }));
    model = new MemoryDocument(applyEdits(model.text, edits));
  }
  const lines = model.lines.map((line) => ({ ...line, text: source.slice(line.start, line.start + line.text.length) }));
  return { model, lines };
}

/** Whether a line goes on with the sentence that the paragraph above left open. */
function continues({ lines, targets }: Passage, line: SourceLine): boolean {
  const above = lines.at(-1) as SourceLine;
  if (above.number !== line.number - 1 || lines.length >= MAX_PARAGRAPH_LINES || targets.length > 0) return false;
  if (above.kind !== line.kind || /[.!?:。！？：][*_)]*\s*$/.test(above.text.slice(-20))) return false;
  return !opensWithDate(wordsOf(line)) && (above.text.length > 60 || /^\p{Ll}/u.test(wordsOf(line)));
}

/** The lines of a section's heading and of those above it, each with its underline if it has one. */
function headingLinesOf(section: Section | undefined, lines: readonly SourceLine[]): SourceLine[] {
  if (!section) return [];
  const isUnderlined = !lines[section.line - 1]?.prefix.includes('#');
  const own = lines.slice(section.line - 1, section.line + Number(isUnderlined));
  return [...headingLinesOf(section.parent, lines), ...own];
}

const introduces = ({ words }: Passage): boolean => /[:：][*_]*$/.test(words.slice(-4));

/** Splits an index into passages. `targets` gives the notes that each line leads to. */
export function readIndexText(source: string, targets: ReadonlyMap<number, readonly string[]>): IndexText {
  const { model, lines: all } = modelOf(source);
  const lines = all.filter(({ kind }) => kind !== 'frontmatter');
  const entries = new Map(model.entries.map((entry) => [entry.line, entry]));
  const sections = new Map(model.sections.map((section) => [section.line, section]));
  const codeStarts = new Set(model.verbatimBlocks.map(({ line }) => line));
  const ofEntry = new Map<Entry | undefined, Passage>();
  const passages: Passage[] = [];
  let section: Section | undefined;
  let headings: SourceLine[] = [];
  let tableHead: SourceLine[] = [];
  let last: Passage | undefined;
  let leadIn: Passage | undefined;

  const open = (line: SourceLine, parent?: Passage): Passage => {
    const followsBlank = all[line.number - 2]?.kind === 'blank';
    const frame = line.kind === 'table-row' ? [...headings, ...tableHead] : headings;
    const references = entries.get(line.number)?.references ?? [];
    passages.push({ lines: [line], words: '', section, parent, frame, followsBlank, references, targets: [] });
    return passages.at(-1) as Passage;
  };
  const take = (passage: Passage, line: SourceLine): void => {
    const end = passage.lines.at(-1) as SourceLine;
    for (const each of all.slice(end.number, line.number)) if (each.kind !== 'comment') passage.lines.push(each);
    if (line.kind !== 'code' && line.kind !== 'fence') passage.words += (passage.words && ' ') + wordsOf(line);
    for (const target of new Set(targets.get(line.number))) passage.targets.push(target);
  };

  for (const line of lines) {
    const { kind, number } = line;
    const entry = entries.get(number);
    const opened = sections.get(number);
    if (opened) {
      section = opened;
      headings = headingLinesOf(section, all);
      [last, leadIn] = [undefined, undefined];
      const isEmpty = all.slice(number, section.lastLine).every((each) => each.kind === 'blank');
      // A heading that is a link, or that has nothing under it, is an entry in itself.
      if (targets.has(number) || (isEmpty && number > (lines[0]?.number ?? 0))) take(open(line), line);
    } else if (kind === 'table-head' || kind === 'table-divider') {
      tableHead = kind === 'table-head' ? [line] : [...tableHead.slice(0, 1), line];
      if (last && introduces(last)) leadIn = last;
      last = undefined;
    } else if (kind === 'divider' && line.indent === 0) [last, leadIn] = [undefined, undefined];
    else if (kind !== 'blank' && kind !== 'comment') {
      const startsCode = codeStarts.has(number) && (line.indent === 0 || last?.lines[0].kind !== 'item');
      const goesOn = entry
        ? entry.kind === 'line' && last && !targets.has(number) && continues(last, line)
        : !startsCode;
      if (!last || !goesOn) {
        if (last?.lines[0].kind === 'text' && (introduces(last) || startsCode)) leadIn = last;
        else if (all[number - 2]?.kind === 'blank' || entry?.kind === 'line') leadIn = undefined;
        last = open(line, ofEntry.get(entry?.parent) ?? (entry?.kind === 'line' ? undefined : leadIn));
        if (entry) ofEntry.set(entry, last);
      }
      take(last, line);
    }
  }

  const notice = passages.find(({ words }) => WORDINGS.some(({ linksOnly }) => words.startsWith(linksOnly)));
  const head = source.slice(0, lines[0]?.start ?? source.length);
  return { head, lines, passages: passages.filter((each) => each !== notice), notice };
}

/** The passages that one is nested in or introduced by, outermost first. */
export const ancestorsOf = ({ parent }: Passage): Passage[] => (parent ? [...ancestorsOf(parent), parent] : []);
