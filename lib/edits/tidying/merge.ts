import { openingOf } from '../../document/clauses';
import { noteText, setNoteFields } from '../../document/edit/frontmatter-edit';
import { withHeadingsAt } from '../../document/edit/headings';
import { applyEdits, eolOf, plainText, withLayoutOf } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { MemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import { pathOfCopy } from '../steps/archive';
import type { ChangeSet } from '../steps/change-set';
import { addToIndex, dropFromIndex } from '../steps/folder-edits';
import { indexLine } from '../steps/index-lines';
import { assertUnlocked } from '../steps/locks';
import { type Join, joinedText } from './joined';
import type { Redirect } from './links';
import { titleFor, titleFrom } from './section';

/** Claude opens a note for what its entry says, so the entry names each part, within about this many characters. */
const SUMMARY_LENGTH = 280;
const MIN_PART_LENGTH = 40;

function summaryOf({ notes, sections }: Join): string {
  const share = Math.max(MIN_PART_LENGTH, Math.floor(SUMMARY_LENGTH / sections.length));
  // A title that was made of a file's name says less than the start of the description does.
  const parts = sections.map(({ title, description = title }, at) =>
    description.length <= share || title === titleFrom(notes[at]?.name ?? '') ? description : title,
  );
  return [...new Set(parts.map((part) => openingOf(part, share).replace(/[.。]$/, '')))].join('; ');
}

const keptNote = ({ notes, target }: Join) => notes.find(({ path }) => path === target.path);

/** The merged note. A step's text may bring a frontmatter of its own. */
function mergedText(step: Join, redirect: Redirect): string {
  const relinked = (text: string): string => redirect(text, step.notes[0].path, step.target.path);
  const joined = relinked(joinedText(step));
  const { frontmatter } = new MemoryDocument(joined);
  if (frontmatter) return `${joined}\n`;
  const kept = keptNote(step);
  const body = step.text === undefined ? withHeadingsAt(joined, 2) : joined;
  const description = relinked(summaryOf(step));
  if (!kept) {
    const name = step.target.path.replace(/^.*[\\/]|\.md$/g, '');
    const type = step.notes.map((note) => fieldsOfNote(note).type).find(Boolean);
    return noteText({ name, description, type }, body);
  }
  const old = plainText(kept.content?.text ?? '');
  const head = old.slice(0, new MemoryDocument(old).bodyStart);
  return `${head && `${setNoteFields(head, { description }).trimEnd()}\n\n`}${body}\n`;
}

/** A note that takes others in by a text that describes it as before keeps its own entry. */
function keepsEntry(step: Join): boolean {
  const [kept, { index, links }] = [keptNote(step), step.folder];
  if (!kept || step.text === undefined) return false;
  const isListed = links.some(({ from, to, pastCut }) => from === index.path && to === kept.path && !pastCut);
  return isListed && new MemoryDocument(step.text).fields.description === fieldsOfNote(kept).description;
}

/**
 * Gives each merged note one entry, in the place of the first that its notes had. This marks those places, and returns
 * a function that fills them once the old entries are gone and the merged notes are written.
 */
export function holdEntries(changes: ChangeSet, folder: MemoryFolder, steps: readonly Join[]) {
  const { catalogue } = changes;
  const { index } = folder;
  // Without an index, Claude Code lists the notes by itself.
  const unlisted = index.content ? steps.filter((step) => step.action === 'merge' && !keepsEntry(step)) : [];
  if (unlisted.length === 0) return () => {};
  assertUnlocked(catalogue, index);
  const lastLine = index.meter?.cut?.lastLine ?? Infinity;
  const { lines, text } = new MemoryDocument(changes.text(index.path) ?? '');
  const marks = unlisted.flatMap(({ entries }, at) => {
    const items = entries.filter(({ path, line, bullet }) => path === index.path && bullet && line <= lastLine);
    const [first] = items.sort((a, b) => a.line - b.line);
    const start = first && lines[first.line - 1]?.start;
    return start === undefined ? [] : { start, end: start, text: `${first?.bullet}\uE000${at}\uE001${eolOf(text)}` };
  });
  changes.edit(index.path, (old) => applyEdits(old, marks));
  const kept = unlisted.flatMap((step) => keptNote(step) ?? []);
  dropFromIndex(changes, folder, kept);

  return (redirect: Redirect): void => {
    const entries = new Map(
      unlisted.map((step, at) => {
        const { notes, target, sections, text = '' } = step;
        const name = catalogue.disk.relative(folder.folder, target.path);
        const summary = new MemoryDocument(plainText(text)).fields.description ?? summaryOf(step);
        const description = redirect(summary, notes[0].path, target.path);
        const fields = { name: titleFor(name, sections), description };
        return [String(at), indexLine(name, fields, catalogue.secrets.get(), SUMMARY_LENGTH * 2)];
      }),
    );
    const filled = (mark: string, at: string): string => {
      const line = entries.get(at);
      entries.delete(at);
      return line?.slice('- '.length) ?? mark;
    };
    changes.edit(index.path, (old) => old.replace(/\uE000(\d+)\uE001/g, filled));
    if (entries.size > 0) addToIndex(changes, folder, [...entries.values()]);
  };
}

/** Writes a merged note. One that was there is archived as it was, and the text keeps its age. */
export function writeMerged(changes: ChangeSet, step: Join, redirect: Redirect): void {
  const { folder, notes, target } = step;
  const text = mergedText(step, redirect);
  const kept = keptNote(step);
  const old = kept?.content?.text ?? '';
  const isReworded = step.text !== undefined;
  if (!kept) {
    const [oldest] = notes.toSorted((a, b) => (a.content?.mtimeMs ?? 0) - (b.content?.mtimeMs ?? 0));
    changes.write(target.path, text, { datesFrom: oldest?.path });
  } else if (plainText(old).trimEnd() !== text.trimEnd()) {
    const copy = pathOfCopy(changes, folder, kept);
    changes.write(copy, redirect(old, kept.path, copy), { datesFrom: kept.path });
    changes.write(kept.path, withLayoutOf(old, text), { keepsDate: !isReworded });
  }
}
