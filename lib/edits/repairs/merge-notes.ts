import * as z from 'zod';
import { hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { plainText, withLayoutOf } from '../../document/edit/text-edits';
import { planner } from '../../plans/plan';
import { assertUnlocked } from '../steps/locks';
import { openFile, textInput } from '../steps/target';
import { takeSteps } from '../tidying/plan';
import { makeRoom } from './index/repair-index';

/** Keeps one of two texts, as people have merged them, and archives the note that repeats it. */
export const mergeNotes = planner({
  input: z.object({ project: pathInput, keep: pathInput, base: hashInput, text: textInput, drop: pathInput }),
  async plan({ project, keep, base, text, drop }, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, { project, path: keep });
    if (file.content?.hash !== base) throw new Refusal(409, 'plan.outdated');
    if (file.role === 'topic') {
      await takeSteps(changes, survey, [{ action: 'merge', notes: [file.path, drop], to: file.path, text }]);
    } else {
      if (text !== plainText(file.content.text)) {
        assertUnlocked(workspace, file);
        changes.edit(file.path, (old) => withLayoutOf(old, text));
      }
      await takeSteps(changes, survey, [{ action: 'archive', notes: [drop] }]);
    }
    await makeRoom(changes, workspace, survey);
    return finish('repair.mergeNotes', { name }, { carries: new Map([[drop, file.path]]), rewrites: [file.path] });
  },
});
