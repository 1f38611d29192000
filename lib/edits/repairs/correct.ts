import * as z from 'zod';
import { localDay } from '../../base/days';
import { groupBy } from '../../base/group-by';
import { withCorrection } from '../../document/corrections';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { planner } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote, findNote } from '../../projects/notes';
import type { ChangeSet } from '../steps/change-set';
import { isSubIndex } from '../steps/index-lines';
import { assertUnlocked, lockOf } from '../steps/locks';
import { fileInput, openFile } from '../steps/target';
import { withSummary } from './entry-summary';
import { makeRoom } from './index/repair-index';

const ONE_LINE = /^[^\n]*$/;

/** Puts a new summary in a note's own entry of the index and of each sub-index. An entry that keeps its words is named. */
function rewriteEntries(changes: ChangeSet, folder: MemoryFolder, note: Topic, summary: string): void {
  const lists = [folder.index, ...folder.topics.filter((each) => each !== note && !each.archived)];
  const linksFrom = groupBy(folder.links, ({ from }) => from);
  for (const list of lists) {
    const lines = groupBy(linksFrom.get(list.path)?.filter(({ to }) => to) ?? [], ({ line }) => line);
    const [line] = [...lines].find(([, links]) => links.every(({ to }) => to === note.path)) ?? [];
    if (!line || (list !== folder.index && !isSubIndex(list.content?.text ?? ''))) continue;
    const text = lockOf(changes.catalogue, list) ? undefined : changes.text(list.path);
    const changed = text && withSummary(text, line, fieldsOfNote(note).description ?? '', summary);
    if (changed) changes.edit(list.path, () => changed);
    else changes.note('planNote.entryKept', { path: list.path, line });
  }
}

export const correct = planner({
  input: z.object({
    ...fileInput,
    /** The statements that no longer hold. */
    lines: z.array(z.int().min(1)).max(100).default([]),
    text: z.string().trim().min(1).max(20_000),
    /** A new description, for the note and its index line. */
    description: z.string().trim().max(500).regex(ONE_LINE, { error: 'oneLine' }).default(''),
  }),
  async plan({ lines, text, description, ...input }, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, input);
    assertUnlocked(workspace, file);
    const today = localDay(workspace.now());
    // The correction has a date of its own, and says nothing about the rest of the file, which keeps its age.
    changes.edit(file.path, (old) => withCorrection(old, text, today, lines), { keepsDate: true });
    const found = findNote(survey, file.path);
    if (found && description && description !== fieldsOfNote(found.note).description) {
      changes.edit(file.path, (old) => setNoteFields(old, { description }), { keepsDate: true });
      rewriteEntries(changes, found.folder, found.note, description);
    }
    const rewrites = changes.done().operations.map(({ path }) => path);
    await makeRoom(changes, workspace, survey);
    return finish('repair.correct', { name }, { rewrites });
  },
});
