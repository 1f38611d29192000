import * as z from 'zod';
import { fold } from '../../base/fold';
import { Refusal } from '../../base/refusal';
import { planner } from '../../plans/plan';
import { findNote } from '../../projects/notes';
import { relinkFolder } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { assertInFolder, assertMovable } from '../steps/locks';
import { fileName } from '../steps/names';
import { fileInput, nameInput, openFile } from '../steps/target';

export const rename = planner({
  input: z.object({ ...fileInput, name: nameInput }),
  async plan(input, workspace) {
    const { disk } = workspace;
    const { basename, dirname, extname, join } = disk.path;
    const { file, survey, changes, name: old, finish } = await openFile(workspace, input);
    assertMovable(workspace, file);
    // A note that an instruction file imports is known by both roles.
    const found = findNote(survey, file.path);
    if (!found && !['rule', 'import'].includes(file.role))
      throw new Refusal(409, 'refused.fixedName', { path: file.path });
    const name = fileName(input.name, {
      folders: found !== undefined,
      extension: file.role === 'import' ? extname(old) : '.md',
    });
    const path = join(found?.folder.folder ?? dirname(file.path), name);
    const namesakes = disk.list(dirname(path)).filter((each) => fold(each) === fold(basename(path)));
    const isOwnName = dirname(path) === dirname(file.path) && path !== file.path && namesakes.join() === old;
    if (changes.isTaken(path) && !isOwnName) throw new Refusal(409, 'refused.exists', { path });
    changes.move(file.path, path);
    if (found) {
      assertInFolder(disk, found.folder, path);
      relinkFolder(changes, found.folder, new Map([[found.note, path]]));
    }
    const otherFolders = survey.folders.filter((each) => each !== found?.folder);
    followMoves(changes, new Map([[file.path, path]]), otherFolders);
    return finish('action.rename', { old, name });
  },
});
