import * as z from 'zod';
import { listShelved } from '../actions/archive';
import { lockOf } from '../actions/locks';
import { fileInput, textInput } from '../actions/target';
import { plainText } from '../actions/text-edits';
import { draftRecord } from '../history/drafts';
import { hashInput } from '../history/objects';
import { openInEditor } from '../server/open-in-editor';
import { findFile } from '../server/reach';
import { updateRecord } from '../store/records';
import { recordOf, removeRecord } from '../store/workspace-records';
import { endpoint, pathInput } from './endpoint';

export const editingEndpoints = {
  /** A file's true text, with the draft that is kept for it. */
  source: endpoint({
    method: 'GET',
    needsToken: true,
    input: z.object(fileInput),
    async run({ path, project }, { workspace, t }) {
      const { file, survey } = await findFile(workspace, path, project);
      const lock = lockOf(workspace, file);
      return {
        path: file.path,
        project: survey.project.path,
        layer: file.layer,
        role: file.role,
        text: plainText(file.content?.text ?? ''),
        hash: file.content?.hash ?? '',
        locked: workspace.options.readOnly ? t('error.readOnly') : lock && t(`locked.${lock}`, { path: file.path }),
      };
    },
  }),
  draft: endpoint({
    method: 'GET',
    needsToken: true,
    input: z.object({ path: pathInput }),
    run: ({ path }, { workspace }) => recordOf(workspace, draftRecord(workspace.disk.realPath(path))),
  }),
  'draft/keep': endpoint({
    method: 'POST',
    input: z.object({ path: pathInput, draft: z.object({ text: textInput, base: hashInput }).nullable() }),
    async run({ path, draft }, { workspace }) {
      const real = workspace.disk.realPath(path);
      const [type, at] = [draftRecord(real), workspace.options.now()];
      if (!draft) return removeRecord(workspace, type);
      // Told quietly, since every page would otherwise ask again at each pause in typing.
      workspace.touched(
        [await updateRecord(workspace.options.dataDir, type, () => ({ draft: { ...draft, path: real, at } }))],
        { quietly: true },
      );
    },
  }),
  shelved: endpoint({
    method: 'GET',
    input: z.object({}),
    run: (_, { workspace: { disk, options } }) => ({ files: listShelved(disk, options.dataDir) }),
  }),
  open: endpoint({
    method: 'POST',
    input: z.object({ ...fileInput, line: z.int().min(1).default(1) }),
    async run({ path, project, line }, { workspace }) {
      const surveys = await workspace.each(project ? [workspace.project(project)] : [], (each) =>
        workspace.survey(each),
      );
      const isSettings = surveys.some(({ context }) => context?.settings.files.some((file) => file.path === path));
      await openInEditor(isSettings ? path : (await findFile(workspace, path, project)).file.path, line);
    },
  }),
};
