import * as z from 'zod';
import { hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { plainText, withLayoutOf } from '../../document/edit/text-edits';
import { planner } from '../../plans/plan';
import { findNote } from '../../projects/notes';
import { findFile } from '../../workspace/find-file';
import { archiveFiles } from '../steps/archive';
import { addToIndex, lineOfNote } from '../steps/folder-edits';
import { assertUnlocked } from '../steps/locks';
import { openFile, requireNote, textInput } from '../steps/target';
import { makeRoom } from './index/repair-index';

/** Keeps one of two texts, as people have merged them, and archives the note that repeats it. */
export const mergeNotes = planner({
  input: z.object({ project: pathInput, keep: pathInput, base: hashInput, text: textInput, drop: pathInput }),
  async plan({ project, keep, base, text, drop }, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, { project, path: keep });
    const { note } = requireNote(survey, (await findFile(workspace, drop, project)).file);
    if (file.content?.hash !== base || note.realPath === file.realPath) throw new Refusal(409, 'plan.outdated');
    if (text !== plainText(file.content.text)) {
      assertUnlocked(workspace, file);
      changes.edit(file.path, (old) => withLayoutOf(old, text));
    }
    archiveFiles(changes, workspace, survey, [note]);
    const kept = findNote(survey, file.path);
    const isListed = kept?.folder.links.some(
      ({ from, to, pastCut }) => from === kept.folder.index.path && to === file.path && !pastCut,
    );
    if (kept?.folder.index.content && !isListed)
      addToIndex(changes, workspace, kept.folder, [lineOfNote(workspace, kept.note)]);
    await makeRoom(changes, workspace, survey);
    return finish('repair.mergeNotes', { name });
  },
});
