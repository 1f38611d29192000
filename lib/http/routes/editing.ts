import * as z from 'zod';
import { hashInput, pathInput } from '../../base/inputs';
import { plainText } from '../../document/edit/text-edits';
import { listArchivedInstructions } from '../../edits/steps/archive';
import { lockOf } from '../../edits/steps/locks';
import { fileInput, textInput } from '../../edits/steps/target';
import { draftRecord } from '../../history/drafts';
import { openInEditor } from '../../system/open-in-editor';
import { findFile } from '../../workspace/find-file';
import { endpoint } from '../endpoint';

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
    run: ({ path }, { workspace }) => workspace.store.read(draftRecord(workspace.disk.realPath(path))),
  }),
  'draft/keep': endpoint({
    method: 'POST',
    input: z.object({ path: pathInput, draft: z.object({ text: textInput, base: hashInput }).nullable() }),
    async run({ path, draft }, { workspace }) {
      const real = workspace.disk.realPath(path);
      const [type, at] = [draftRecord(real), workspace.options.now()];
      if (!draft) return workspace.store.remove(type);
      // Told quietly, since every page would otherwise ask again at each pause in typing.
      await workspace.store.change(type, () => ({ draft: { ...draft, path: real, at } }), { quietly: true });
    },
  }),
  shelved: endpoint({
    method: 'GET',
    input: z.object({}),
    run: (_, { workspace: { disk, options } }) => ({ files: listArchivedInstructions(disk, options.dataDir) }),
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
