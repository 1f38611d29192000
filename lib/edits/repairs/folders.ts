import * as z from 'zod';
import { hashOf } from '../../base/hash';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { inTurn } from '../../base/slices';
import { shortPath } from '../../i18n/short-path';
import { type Plan, planner } from '../../plans/plan';
import { setMemoryKey } from '../actions/settings';
import { mergeFolders } from '../steps/merge-folders';
import { nameFrom } from '../steps/names';
import { openProject } from '../steps/target';
import { makeRoom } from './index/repair-index';

export const mergeStranded = planner({
  input: z.object({ project: pathInput, others: z.array(pathInput).max(1000).default([]), into: pathInput }),
  async plan({ project, others, into }, workspace) {
    const stranded = [project, ...others].map((path) => workspace.project(path));
    const sources = await inTurn(stranded, async (each) => {
      const [folder] = (await workspace.survey(each)).folders;
      if (!each.stranded || !folder) throw new Refusal(409, 'repair.gone');
      return { folder, label: each.name };
    });
    const { survey, folder, changes, finish } = await openProject(workspace, into);
    mergeFolders(changes, sources, folder);
    await makeRoom(changes, workspace, survey);
    const name = [...new Set(sources.map(({ label }) => label))].join(', ');
    const intent = { retires: { under: sources.map((each) => each.folder.folder) }, projects: [project, ...others] };
    return finish('repair.mergeFolder', { name, project: survey.project.name }, intent);
  },
});

export const separateMemory = planner({
  input: z.object({ project: pathInput }),
  async plan(input, workspace): Promise<Plan> {
    const { disk, machine } = workspace;
    const { context, project, changes, finish } = await openProject(workspace, input.project);
    const name = `${nameFrom(project.name)}-${hashOf(project.root).slice(0, 6)}`;
    const folder = disk.path.join(context.configDir, 'project-memory', name);
    setMemoryKey(changes, context, 'local', 'autoMemoryDirectory', shortPath(folder, machine.home));
    changes.note('repairNote.separated', { name: project.name });
    const plan = finish('repair.separate', { name: project.name }, { retires: { layer: 'auto' } });
    return { ...plan, confirms: disk.realPath(folder) };
  },
});
