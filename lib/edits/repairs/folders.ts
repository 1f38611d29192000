import * as z from 'zod';
import { hashOf } from '../../base/hash';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { shortPath } from '../../i18n/short-path';
import { type Plan, planner } from '../../plans/plan';
import { setMemoryKey } from '../actions/settings';
import { mergeFolders } from '../steps/merge-folders';
import { nameFrom } from '../steps/names';
import { openProject } from '../steps/target';
import { makeRoom } from './index/repair-index';

export const mergeStranded = planner({
  input: z.object({ project: pathInput, into: pathInput }),
  async plan({ project, into }, workspace) {
    const source = await workspace.survey(workspace.project(project));
    const { survey, folder, changes, finish } = await openProject(workspace, into);
    if (!source.project.stranded || !source.folders[0]) throw new Refusal(409, 'repair.gone');
    mergeFolders(changes, workspace, [{ folder: source.folders[0], label: source.project.name }], folder);
    await makeRoom(changes, workspace, survey);
    return finish('repair.mergeFolder', { name: source.project.name, project: survey.project.name });
  },
});

export const separateMemory = planner({
  input: z.object({ project: pathInput }),
  async plan(input, workspace): Promise<Plan> {
    const { disk, machine } = workspace;
    const { context, project, changes, finish } = await openProject(workspace, input.project);
    const folder = disk.path.join(
      context.configDir,
      'project-memory',
      `${nameFrom(project.name)}-${hashOf(project.root).slice(0, 6)}`,
    );
    setMemoryKey(changes, workspace, context, 'local', 'autoMemoryDirectory', shortPath(folder, machine.home));
    changes.note('repairNote.separated', { name: project.name });
    return { ...finish('repair.separate', { name: project.name }), confirms: disk.realPath(folder) };
  },
});
