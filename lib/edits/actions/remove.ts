import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { planner } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { findNote } from '../../projects/notes';
import { type FoundFile, findFile } from '../../workspace/find-file';
import { archiveFiles } from '../steps/archive';
import type { ChangeSet } from '../steps/change-set';
import { dropFromIndex } from '../steps/folder-edits';
import { assertMovable } from '../steps/locks';
import { beginPlan, fileInput, openFile } from '../steps/target';

export const archive = planner({
  input: z.object({ files: z.array(z.object(fileInput)).min(1).max(MAX_FILES_IN_FOLDER) }),
  async plan(input, workspace) {
    const found: FoundFile[] = [];
    for (const { path, project } of input.files) found.push(await findFile(workspace, path, project));
    const distinct = [...new Map(found.map((each) => [each.file.realPath, each])).values()];
    const [first] = distinct as [FoundFile];
    const { changes, finish } = beginPlan(workspace, first.survey.project.path);
    for (const [survey, some] of groupBy(distinct, (each) => each.survey)) {
      const files = some.map(({ file }) => file);
      archiveFiles(changes, survey, files);
    }
    const name = workspace.disk.path.basename(first.file.path);
    const retires = distinct.map(({ file }) => file.path);
    return finish('action.archive', { count: distinct.length, name }, { retires });
  },
});

/** Removes a note and its index lines, and names the notes that still speak of it. */
export function removeNote(changes: ChangeSet, folder: MemoryFolder, note: Topic): void {
  const others = dropFromIndex(changes, folder, [note]);
  if (others.length > 0) changes.note('planNote.stillNamed', { names: others.slice(0, 5).join(', ') });
  changes.remove(note.path);
}

export const remove = planner({
  input: z.object(fileInput),
  async plan(input, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, input);
    assertMovable(workspace, file);
    const found = findNote(survey, file.path);
    if (found) removeNote(changes, found.folder, found.note);
    else changes.remove(file.path);
    changes.note('planNote.inHistory');
    return finish('action.remove', { name }, { retires: [file.path] });
  },
});
