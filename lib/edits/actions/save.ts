import * as z from 'zod';
import { hashInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { plainText, withLayoutOf } from '../../document/edit/text-edits';
import { historyOf } from '../../history/versions';
import { type Plan, planner } from '../../plans/plan';
import type { Environment } from '../../store/environment';
import { storedText } from '../../store/objects';
import { MAX_FILE_BYTES } from '../../system/disk/volume';
import { assertUnlocked } from '../steps/locks';
import { fileInput, openFile, textInput } from '../steps/target';

/** The other side of a conflict, as the editor holds text. */
export interface Conflict {
  text: string;
  hash: string;
}

function fitting(text: string): string {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new Refusal(413, 'reason.too-large');
  return text;
}

/** Writes a file again that was deleted during an edit. Only one that the history knows, since any path can be asked for. */
function recreate(environment: Environment, path: string, text: string): Plan {
  const { disk, store } = environment;
  const real = disk.realPath(path);
  const history = historyOf(environment.store, real);
  const last = history?.versions.findLast(({ hash }) => hash);
  if (!history || !last?.hash) throw new Refusal(404, 'error.unknownFile', { path });
  assertUnlocked(environment, { path, realPath: real, layer: 'project' });
  const content = fitting(withLayoutOf(storedText(store.dataDir, last.hash) ?? '', text));
  return {
    title: { id: 'action.save', values: { name: disk.path.basename(path) } },
    project: history.projects[0],
    operations: [{ path: real, expected: null, content, mode: last.mode }],
  };
}

export const save = planner({
  /** `base` is the hash of the file that the text started from, or null for a file that is gone. */
  input: z.object({ ...fileInput, base: hashInput.nullable(), text: textInput }),
  async plan(input, workspace) {
    workspace.touched([input.path], { quietly: true });
    if (input.base === null && !workspace.disk.exists(input.path)) return recreate(workspace, input.path, input.text);
    const { file, changes, name, finish } = await openFile(workspace, input);
    assertUnlocked(workspace, file);
    const { text = '', hash = '' } = file.content ?? {};
    if (hash !== input.base)
      throw new Refusal(409, 'plan.conflict', { path: file.path }, { text: plainText(text), hash } satisfies Conflict);
    changes.edit(file.path, () => fitting(withLayoutOf(text, input.text)));
    return finish('action.save', { name }, { rewrites: [file.realPath] });
  },
});
