import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { planner } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { ChangeSet } from '../steps/change-set';
import { entriesOf, entryLines } from '../steps/entries';
import { addToIndex, linesOfNotes } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { assertMovable } from '../steps/locks';
import { fileInput, openFile, openProject, requireNote } from '../steps/target';
import { removeNote } from './remove';

/** Says which notes a note that leaves its folder links to, since they do not come along. */
function noteLinksLeft(changes: ChangeSet, folder: MemoryFolder, { path }: Topic): void {
  const targets = new Set(folder.links.filter(({ from, to }) => from === path && to !== path).map(({ to }) => to));
  const names = folder.topics.filter((each) => targets.has(each.path)).map(({ name }) => name);
  if (names.length > 0) changes.note('planNote.linksLeft', { names: names.slice(0, 5).join(', ') });
}

export const move = planner({
  input: z.object({ ...fileInput, into: pathInput }),
  async plan(input, workspace) {
    const { disk } = workspace;
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    const target = await openProject(workspace, input.into);
    assertMovable(workspace, note);
    if (disk.realPath(target.folder.folder) === disk.realPath(folder.folder))
      throw new Refusal(409, 'refused.sameFolder');
    const path = changes.freePath(disk.path.join(target.folder.folder, shown));
    changes.move(note.path, path);
    noteLinksLeft(changes, folder, note);
    removeNote(changes, folder, note);
    const name = disk.path.basename(path);
    followMoves(changes, new Map([[note.path, path]]));
    const entry = entriesOf(workspace, folder, [note]).flatMap((each) => entryLines(each, name));
    const lines = entry.length > 0 ? entry : linesOfNotes(changes, [{ ...note, name }]);
    addToIndex(changes, target.folder, lines, fieldsOfNote(note).type);
    const intent = { retires: [note.path], projects: [target.project.path] };
    return finish('action.move', { name: shown, project: target.project.name }, intent);
  },
});
