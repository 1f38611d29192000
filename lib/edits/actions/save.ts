import * as z from 'zod';
import { hashInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { plainText, withLayoutOf } from '../../document/edit/text-edits';
import { planner } from '../../plans/plan';
import { MAX_FILE_BYTES } from '../../system/disk/volume';
import { assertUnlocked } from '../steps/locks';
import { fileInput, openFile, textInput } from '../steps/target';

/** The other side of a conflict, as the editor holds text. */
export interface Conflict {
  text: string;
  hash: string;
}

export const save = planner({
  input: z.object({ ...fileInput, base: hashInput, text: textInput }),
  async plan(input, workspace) {
    workspace.touched([input.path], { quietly: true });
    const { file, changes, name, finish } = await openFile(workspace, input);
    assertUnlocked(workspace, file);
    const { text = '', hash = '' } = file.content ?? {};
    if (hash !== input.base)
      throw new Refusal(409, 'plan.conflict', { path: file.path }, { text: plainText(text), hash } satisfies Conflict);
    const edited = withLayoutOf(text, input.text);
    if (Buffer.byteLength(edited) > MAX_FILE_BYTES) throw new Refusal(413, 'reason.too-large');
    changes.edit(file.path, () => edited);
    return finish('action.save', { name });
  },
});
