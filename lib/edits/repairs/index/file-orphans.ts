import { groupBy } from '../../../base/group-by';
import { appendBlock, spliceLines } from '../../../document/edit/text-edits';
import { MemoryDocument } from '../../../document/model';
import { splitType } from '../../../document/note-types';
import { wordingFor } from '../../../document/wording';
import type { MemoryFolder, Topic } from '../../../projects/memory-folder';
import { fieldsOfNote, targetsByLine } from '../../../projects/notes';
import type { MemoryFile } from '../../../projects/survey';
import type { ChangeSet } from '../../steps/change-set';
import { addToIndex, linesOfNotes } from '../../steps/folder-edits';
import { assertUnlocked } from '../../steps/locks';
import { type Subject, sectionFinder } from './best-section';

function subjectOf(note: Topic): Subject {
  const { name = '', description = '', type } = fieldsOfNote(note);
  const [, folder = '.', stem = ''] = /^(?:(.*)\/)?(.*)\.md$/i.exec(note.name) ?? [];
  const named = splitType(stem.toLowerCase());
  return { words: `${named.rest} ${name} ${description}`, type: type ?? named.type, folder };
}

/** Links notes from the index, each under the heading that suits it, or under a new one for its type. */
export function fileOrphans(changes: ChangeSet, folder: MemoryFolder, orphans: ReadonlySet<MemoryFile>): void {
  const notes = folder.topics.filter((note) => orphans.has(note));
  if (notes.length === 0) return;
  assertUnlocked(changes.catalogue, folder.index);
  const source = changes.text(folder.index.path) ?? '';
  const model = new MemoryDocument(source);
  // Where another repair of the plan has changed the index, the lines of its links are unknown.
  const targets = source === folder.index.content?.text ? targetsByLine(folder) : new Map<number, string[]>();
  const byName = new Map(folder.topics.map((note) => [note.name, note]));
  const entries = model.entries.filter(({ kind, line, parent }) => kind === 'item' && !parent && targets.has(line));
  const sections = [...groupBy(entries, ({ section }) => section)].flatMap(([section, own]) => {
    const listed = own.flatMap(({ line }) => byName.get(targets.get(line)?.[0] ?? '') ?? []).map(subjectOf);
    return section && listed.length > 0 ? { ...section, notes: listed, lastEntryLine: own.at(-1)?.lastLine ?? 0 } : [];
  });
  if (sections.every(({ level }) => level === 1) && sections.length < 2) {
    addToIndex(changes, folder, linesOfNotes(changes, notes));
    return;
  }

  const find = sectionFinder(sections);
  const filed = groupBy(notes, (note) => find(subjectOf(note)));
  let text = source;
  for (const section of sections.toReversed())
    if (filed.has(section))
      text = spliceLines(text, section.lastEntryLine + 1, 0, linesOfNotes(changes, filed.get(section) ?? []));
  const hashes = '#'.repeat(Math.min(...sections.map(({ level }) => Math.max(level, 2))));
  const { typeTitles } = wordingFor(source);
  for (const [type, some] of groupBy(filed.get(undefined) ?? [], (note) => subjectOf(note).type))
    text = appendBlock(text, [`${hashes} ${typeTitles[type ?? 'other']}`, ...linesOfNotes(changes, some)].join('\n'));
  changes.write(folder.index.path, text);
}
