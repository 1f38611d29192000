// Plans that bring in a project's memory from where else it is kept: its repository, or another clone.

import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { shortPath } from '../../i18n/short-path';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { type Plan, planner } from '../../plans/plan';
import { compareFolders } from '../../projects/compare-folders';
import type { MemoryFolder } from '../../projects/memory-folder';
import { folderWithin, unreadFolders } from '../../projects/repository-memory';
import type { Survey } from '../../projects/survey';
import type { Environment } from '../../store/environment';
import { makeRoom } from '../repairs/index/repair-index';
import { copyNotes } from '../steps/copy-notes';
import { assertMovable } from '../steps/locks';
import { openProject } from '../steps/target';
import { setMemoryKey } from './settings';

/** Of the notes that differ, the names of those whose other text replaces the live one. */
const take = z.array(z.string().max(4096)).max(MAX_FILES_IN_FOLDER).default([]);

export function requireUnread({ disk, machine }: Environment, survey: Survey, path: string): MemoryFolder {
  const found = unreadFolders(disk, machine.home, survey).find(({ folder }) => folder === path);
  if (!found) throw new Refusal(409, 'copies.noSuchFolder', { path });
  return found;
}

export const useRepositoryMemory = planner({
  input: z.object({ project: pathInput, folder: pathInput, bringAlong: z.boolean().default(false) }),
  async plan(input, workspace): Promise<Plan> {
    const { disk } = workspace;
    const { survey, context, project, folder: live, changes, finish } = await openProject(workspace, input.project);
    const kept = requireUnread(workspace, survey, input.folder);
    const { onlyLive, differing } = compareFolders(live, kept);
    setMemoryKey(changes, context, 'local', 'autoMemoryDirectory', shortPath(kept.folder, workspace.machine.home));
    changes.note('copies.writesToRepository');
    if (input.bringAlong) copyNotes(changes, live, kept);
    else if (onlyLive.length + differing.length > 0)
      changes.note('copies.staysBehind', { count: onlyLive.length + differing.length, path: live.folder });
    return finish('copies.useTitle', { folder: disk.relative(project.path, kept.folder) });
  },
});

export const copyFromRepository = planner({
  input: z.object({ project: pathInput, folder: pathInput, take }),
  async plan(input, workspace) {
    const { survey, project, folder: live, changes, finish } = await openProject(workspace, input.project);
    copyNotes(changes, requireUnread(workspace, survey, input.folder), live, input.take);
    if (live.index.content) await makeRoom(changes, workspace, survey);
    return finish('copies.copyTitle', { from: workspace.disk.relative(project.path, input.folder) });
  },
});

export const copyFromClone = planner({
  input: z.object({ project: pathInput, into: pathInput, take }),
  async plan(input, workspace) {
    const { disk, machine } = workspace;
    const { folder: source, project: from } = await openProject(workspace, input.project);
    const { survey, folder: live, changes, finish } = await openProject(workspace, input.into);
    if (disk.realPath(source.folder) === disk.realPath(live.folder)) throw new Refusal(409, 'refused.sameFolder');
    assertMovable(workspace, source.index);
    copyNotes(changes, folderWithin(disk, machine.home, source.folder, source.folder), live, input.take);
    if (live.index.content) await makeRoom(changes, workspace, survey);
    return finish('copies.copyTitle', { from: from.name });
  },
});
