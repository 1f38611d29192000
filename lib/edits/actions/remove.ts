import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { Refusal } from '../../base/refusal';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { planner } from '../../plans/plan';
import { ARCHIVE_FOLDER, type MemoryFolder, type Topic } from '../../projects/memory-folder';
import { fieldsOfNote, findNote } from '../../projects/notes';
import { type FoundFile, findFile } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { archiveFiles, assertInFolder, listArchivedInstructions } from '../steps/archive';
import { ChangeSet } from '../steps/change-set';
import { formerEntry } from '../steps/entries';
import { addToIndex, dropFromIndex, relinkFolder } from '../steps/folder-edits';
import { indexLine } from '../steps/index-lines';
import { assertMovable } from '../steps/locks';
import { fileInput, finisher, openFile, requireNote } from '../steps/target';

export const archive = planner({
  input: z.object({ files: z.array(z.object(fileInput)).min(1).max(MAX_FILES_IN_FOLDER) }),
  async plan(input, workspace) {
    const changes = new ChangeSet(workspace.disk);
    const found: FoundFile[] = [];
    for (const { path, project } of input.files) found.push(await findFile(workspace, path, project));
    const distinct = [...new Map(found.map((each) => [each.file.realPath, each])).values()];
    for (const [survey, some] of groupBy(distinct, (each) => each.survey))
      archiveFiles(
        changes,
        workspace,
        survey,
        some.map(({ file }) => file),
      );
    const [{ file, survey }] = distinct as [FoundFile];
    return finisher(changes, survey.project)('action.archive', {
      count: distinct.length,
      name: workspace.disk.path.basename(file.path),
    });
  },
});

export const unarchive = planner({
  input: z.object(fileInput),
  async plan(input, workspace) {
    const { disk, options } = workspace;
    const shelved = listArchivedInstructions(disk, options.dataDir).find(({ path }) => path === input.path);
    if (shelved) {
      const changes = new ChangeSet(disk);
      if (changes.isTaken(shelved.formerPath)) throw new Refusal(409, 'refused.exists', { path: shelved.formerPath });
      changes.move(shelved.path, shelved.formerPath);
      return {
        title: { id: 'action.unarchive', values: { name: disk.path.basename(shelved.path) } },
        project: input.project,
        ...changes.done(),
      };
    }
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    if (!note.archived) throw new Refusal(409, 'plan.nothing');
    assertMovable(workspace, note);
    const path = changes.freePath(disk.path.join(folder.folder, note.name.slice(ARCHIVE_FOLDER.length + 1)));
    const name = disk.relative(folder.folder, path);
    assertInFolder(disk, folder, path);
    changes.move(note.path, path);
    relinkFolder(changes, workspace, folder, [{ note, to: { name } }]);
    const isListed = folder.links.some(
      ({ from, to, pastCut }) => from === folder.index.path && to === note.path && !pastCut,
    );
    if (!isListed) {
      const fields = fieldsOfNote(note);
      const entry = formerEntry(workspace, folder, note, name);
      addToIndex(changes, workspace, folder, entry.length > 0 ? entry : [indexLine(name, fields)], fields.type);
    }
    return finish('action.unarchive', { name: shown });
  },
});

/** Removes a note and its index lines, and names the notes that still speak of it. */
export function removeNote(changes: ChangeSet, workspace: Workspace, folder: MemoryFolder, note: Topic): void {
  const others = dropFromIndex(changes, workspace, folder, [note]);
  if (others.length > 0) changes.note('planNote.stillNamed', { names: others.slice(0, 5).join(', ') });
  changes.remove(note.path);
}

export const remove = planner({
  input: z.object(fileInput),
  async plan(input, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, input);
    assertMovable(workspace, file);
    const found = findNote(survey, file.path);
    if (found) removeNote(changes, workspace, found.folder, found.note);
    else changes.remove(file.path);
    changes.note('planNote.inHistory');
    return finish('action.remove', { name });
  },
});
