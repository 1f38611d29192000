import * as z from 'zod';
import { hashInput, idInput, pathInput } from '../../base/inputs';
import { plainText } from '../../document/edit/text-edits';
import { listArchivedInstructions } from '../../edits/steps/archive';
import { lockOf } from '../../edits/steps/locks';
import { fileInput, textInput } from '../../edits/steps/target';
import { baseTextOf, defaultDraftId, draftsOf, dropDrafts, isSaved, keepDraft } from '../../history/drafts';
import { presentPath } from '../../history/moves';
import { withoutPurged } from '../../purge/drafts';
import { openInEditor } from '../../system/open-in-editor';
import { pick } from '../../views/pick';
import { findFile } from '../../workspace/find-file';
import { get, post } from '../endpoint';

const movedInput = { path: pathInput, since: z.coerce.number<number>(), hash: hashInput.optional() };
const draftInput = z.object({
  text: textInput,
  base: hashInput.nullable(),
  baseText: textInput.optional(),
  since: z.number().optional(),
});
const keepInput = {
  path: pathInput,
  id: idInput.optional(),
  replaces: idInput.optional(),
  draft: draftInput.nullable(),
};

export const editingEndpoints = {
  /** A file's true text, secrets included. */
  source: get(fileInput, { needsToken: true }, async ({ path, project }, { workspace, t }) => {
    const { file, survey } = await findFile(workspace, path, project);
    const lock = lockOf(workspace, file);
    return {
      path: file.path,
      project: survey.project.path,
      ...pick(file, 'layer', 'role', 'agent'),
      text: plainText(file.content?.text ?? ''),
      hash: file.content?.hash ?? '',
      locked: workspace.readOnly ? t('error.readOnly') : lock && t(`locked.${lock}`, { path: file.path }),
    };
  }),
  /** Where the file that an editor opened is now, if it has been renamed or moved since. */
  'source/moved': get(movedInput, ({ path, since, hash = null }, { workspace }) => {
    const real = workspace.disk.realPath(path);
    const present = presentPath(workspace, { path: real, since, hash });
    return { path: present === real ? undefined : present };
  }),
  /** A file's drafts, newest first. `draft` is the newest. */
  draft: get({ path: pathInput }, { needsToken: true }, ({ path }, { workspace }) => {
    const drafts = draftsOf(workspace, workspace.disk.realPath(path))
      .filter((draft) => !isSaved(workspace.disk, draft))
      .map((draft) => ({ ...draft, baseText: baseTextOf(workspace.store, draft) }));
    return { draft: drafts[0], drafts };
  }),
  /** Stores the draft `id`, or with null removes it. `replaces` names an earlier draft that it carries on. */
  'draft/keep': post(keepInput, async ({ path, draft, replaces, ...input }, { workspace }) => {
    const { disk, store, options } = workspace;
    const real = disk.realPath(path);
    const id = input.id ?? defaultDraftId(real);
    await store.withWriteLock(async () => {
      if (draft) await keepDraft(store, withoutPurged(store, { ...draft, id, path: real, at: options.now() }));
      await dropDrafts(store, (each) =>
        each.id === id ? !draft : each.id === replaces || (each.path === real && isSaved(workspace.disk, each)),
      );
    });
  }),
  shelved: get({}, (_, { workspace: { disk, options } }) => ({
    files: listArchivedInstructions(disk, options.dataDir),
  })),
  open: post({ ...fileInput, line: z.int().min(1).default(1) }, async ({ path, project, line }, { workspace }) => {
    const survey = project ? await workspace.survey(workspace.project(project)) : undefined;
    const isSettings = survey?.context?.settings.files.some((file) => file.path === path);
    const file = isSettings ? path : (await findFile(workspace, path, project)).file.path;
    await openInEditor(workspace.machine, { file, line, project: project ?? workspace.options.cwd });
  }),
};
