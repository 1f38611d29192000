import { applyEdits, linesOf, removeLines, spliceLines, type TextEdit } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { countLines } from '../../document/lines';
import { findReferences } from '../../document/model';
import type { NoteFields } from '../../document/note';
import type { Reference } from '../../document/references';
import { findSecrets } from '../../document/secrets';
import { cutIndexText, MAX_INDEX_LENGTH, MAX_INDEX_LINES } from '../../loader/index-cut';

const MAX_TITLE_LENGTH = 80;
const MAX_SUMMARY_LENGTH = 120;
const BULLET = /^(?:[-*+]|\d{1,9}[.)])[ \t]/;
/** What may stand before the reference on a line that is an entry, and not prose. */
const ENTRY_START = /^\uFEFF?[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]|\||[*_`]*$|[*_]*\[[^\]]*(?:\][(:][ \t]*<?)?$)/;

function oneLine(text: string, limit: number): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}

/** A relative path as the target of a Markdown link. Other scripts stay readable. */
export function linkTarget(name: string): string {
  return name.replace(/[%#()<>:\s]/g, (mark) => ({ '(': '%28', ')': '%29' })[mark] ?? encodeURIComponent(mark));
}

/** The index line for the note at `name`, relative to the index. */
export function indexLine(name: string, fields: Pick<NoteFields, 'name' | 'description'> = {}): string {
  // A secret in a note must not spread to the index, which every conversation gets.
  const [label, description] = [fields.name, fields.description].map((text) =>
    text && findSecrets(text).length === 0 ? text : undefined,
  );
  const title = oneLine(label ?? name.replace(/^.*\/|\.md$/g, ''), MAX_TITLE_LENGTH).replace(/[[\]\\]/g, '\\$&');
  const summary = oneLine(description ?? '', MAX_SUMMARY_LENGTH);
  return `- [${title}](${linkTarget(name)})${summary && ` — ${summary}`}`;
}

/**
 * Adds lines where Claude gets them: after the last entry, under a heading that holds the word `section` if there is
 * one. In a full index they go before the first entry, so that the next addition does not push them out.
 */
export function addIndexLines(text: string, added: readonly string[], section?: string): string {
  if (added.length === 0) return text;
  const lines = linesOf(text);
  const seen = cutIndexText(text).lines;
  const isEntry = (line: string): boolean => BULLET.test(line) && /\.md|\[\[/i.test(line);
  const entries = seen.filter((line) => isEntry(line.text)).map((line) => line.source);
  const headings = seen.filter((line) => /^#{1,6}\s/.test(line.text));

  const heading = headings.findIndex((line) => section && line.text.toLowerCase().split(/\W+/).includes(section));
  const [from = 0, to = Number.POSITIVE_INFINITY] =
    heading < 0 ? [] : headings.slice(heading).map((line) => line.source);
  let last = entries.findLast((line) => line > from && line < to) ?? entries.at(-1);
  while (last !== undefined && /^[ \t]+\S/.test(lines[last] ?? '')) last += 1;
  const gap = last === undefined && lines.at(-1)?.trim() && !BULLET.test(lines.at(-1) ?? '') ? [''] : [];
  const atEnd = spliceLines(text, (last ?? lines.length) + 1, 0, [...gap, ...added]);
  if (!cutIndexText(atEnd).meter.cut) return atEnd;

  const opening = seen[0]?.source ?? lines.length + 1;
  const belowTitle = headings[0]?.source === opening ? opening + 1 : opening;
  const fits = (line: number): boolean => {
    const ahead = [...seen.filter(({ source }) => source < line).map((each) => each.text), ...added];
    return ahead.length <= MAX_INDEX_LINES / 2 && ahead.join('\n').length <= MAX_INDEX_LENGTH / 2;
  };
  return spliceLines(text, [...entries.slice(0, 1), belowTitle].find(fits) ?? opening, 0, added);
}

/** Turns a link into its label. Backticked and bare names are left, since they are never dead links. */
function unlinked(text: string, { style, start, end, markup, label }: Reference): TextEdit[] {
  if (!markup || style === 'code') return [];
  return [{ start: markup[0], end: markup[1], text: text.slice(...(label ?? [start, end])) }];
}

export const isOnEntry = (text: string, { start }: Reference): boolean =>
  ENTRY_START.test(text.slice(text.lastIndexOf('\n', start) + 1, start).slice(0, 2000));

/** The numbers of an entry's line and of those indented under it, up to one that names a file or marks a comment. */
export function entryLines(lines: readonly string[], first: number): number[] {
  const depth = (line = ''): number => line.search(/\S/);
  const numbers = [first];
  for (let at = first; depth(lines[at]) > depth(lines[first - 1]) && !/\.md|\[\[|<!--|-->/i.test(lines[at] ?? ''); at++)
    numbers.push(at + 1);
  return numbers;
}

/** What an entry's line says after its link. */
export const hookOf = (line: string): string =>
  line.replace(/^.*?(?:\]\([^)]*\)|\]\]|\.md`?)[\s*_:：|—–-]*/, '').trim();

/**
 * Takes out the references that `judge` calls `gone`. An entry goes with its lines, unless it says more than its link
 * and `keepWords` is set. There, in prose, and on a line that also has a `live` reference, only the link's markup goes.
 */
export function removeLinks(
  text: string,
  judge: (reference: Reference) => 'gone' | 'live' | undefined,
  { keepWords = false } = {},
): string {
  const references = findReferences(text).map((reference) => ({ ...reference, verdict: judge(reference) }));
  const shared = new Set(references.filter(({ verdict }) => verdict === 'live').map(({ line }) => line));
  const gone = references.filter(({ verdict }) => verdict === 'gone');
  const lines = linesOf(text);
  // A line that opens or closes a comment would take the comment's edge with it.
  const isBalanced = (line = ''): boolean => line.split('<!--').length === line.split('-->').length;
  const stays = (line: number): boolean =>
    shared.has(line) || (keepWords && (hookOf(lines[line - 1] ?? '') !== '' || entryLines(lines, line).length > 1));
  const entries = gone.filter((each) => !stays(each.line) && isOnEntry(text, each) && isBalanced(lines[each.line - 1]));
  const edits = gone.flatMap((each) => unlinked(text, each));
  return removeLines(
    applyEdits(text, edits),
    entries.flatMap(({ line }) => entryLines(lines, line)),
  );
}

/** Whether a note is a sub-index: mostly a list of links. */
export function isSubIndex(text: string): boolean {
  const body = text.slice(readFrontmatter(text)?.end ?? 0).replace(/^(?:#.*)?\r?\n/gm, '');
  const entries = findReferences(body).filter((each) => isOnEntry(body, each));
  return new Set(entries.map(({ line }) => line)).size > countLines(body) * 0.75;
}
