import { openingOf } from '../../document/clauses';
import { opensLine } from '../../document/edit/entries';
import { linkTarget } from '../../document/edit/links';
import { spliceLines } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { NoteFields } from '../../document/note';
import type { Entry } from '../../document/outline';
import { MASK, maskSecrets, NO_SECRETS } from '../../document/secrets';
import { cutIndexText, MAX_INDEX_LENGTH, MAX_INDEX_LINES } from '../../loader/index-cut';

const MAX_TITLE_LENGTH = 80;
const MAX_SUMMARY_LENGTH = 120;

const oneLine = (text: string, limit: number): string => openingOf(text.replace(/\s+/g, ' ').trim(), limit);

/** The index line for the note at `name`, relative to the index. */
export function indexLine(
  name: string,
  fields: Pick<NoteFields, 'name' | 'description'> = {},
  known = NO_SECRETS,
  summaryLength = MAX_SUMMARY_LENGTH,
): string {
  // A secret in a note must not spread to the index, which every conversation gets.
  const [label, description] = [fields.name, fields.description].map((text) =>
    text && !text.includes(MASK) && maskSecrets(text, known) === text ? text : undefined,
  );
  const title = oneLine(label ?? name.replace(/^.*\/|\.md$/g, ''), MAX_TITLE_LENGTH).replace(/[[\]\\]/g, '\\$&');
  const summary = oneLine(description ?? '', summaryLength);
  return `- [${title}](${linkTarget(name)})${summary && ` — ${summary}`}`;
}

function outermost(entry: Entry): Entry {
  return entry.parent ? outermost(entry.parent) : entry;
}

/**
 * Adds lines where Claude gets them: after the last entry, under a heading that holds the word `section` if there is
 * one. In a full index they go before the first entry, so that the next addition does not push them out.
 */
export function addIndexLines(text: string, added: readonly string[], section?: string, agent?: string): string {
  if (added.length === 0) return text;
  const document = new MemoryDocument(text);
  const { lines } = document;
  const seen = cutIndexText(text, agent).lines;
  const lastSeen = seen.at(-1)?.source ?? 0;
  const items = document.entries
    .filter(({ kind, line, references }) => kind === 'item' && line <= lastSeen && references.length > 0)
    .map(outermost);
  const wordsOver = (item: Entry): string[] => item.section?.title.toLowerCase().split(/\W+/) ?? [];
  const last = items.findLast((item) => section && wordsOver(item).includes(section)) ?? items.at(-1);
  const gap = !last && !['blank', 'item', undefined].includes(lines.at(-1)?.kind) ? [''] : [];
  const atEnd = spliceLines(text, (last?.lastLine ?? lines.length) + 1, 0, [...gap, ...added]);
  if (!cutIndexText(atEnd, agent).meter.cut) return atEnd;

  const opening = seen[0]?.source ?? lines.length + 1;
  const titleLength = lines[opening - 1]?.kind !== 'heading' ? 0 : lines[opening]?.kind === 'divider' ? 2 : 1;
  const fits = (line: number): boolean => {
    const ahead = [...seen.filter(({ source }) => source < line).map((each) => each.text), ...added];
    return ahead.length <= MAX_INDEX_LINES / 2 && ahead.join('\n').length <= MAX_INDEX_LENGTH / 2;
  };
  const places = [...items.slice(0, 1).map(({ line }) => line), opening + titleLength];
  return spliceLines(text, places.find(fits) ?? opening, 0, added);
}

/** Whether a note is a sub-index: mostly a list of links. */
export function isSubIndex(text: string): boolean {
  const document = new MemoryDocument(text);
  const { entries } = document;
  const links = entries.filter(
    ({ kind, references: [first] }) => first && (kind !== 'line' || opensLine(document, first)),
  );
  return links.length > entries.length * 0.75;
}
