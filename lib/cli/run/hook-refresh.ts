// The slow work that the hooks rely on and never wait for. They start it as a process of its own.

import fs from 'node:fs';
import path from 'node:path';
import { auditProjects } from '../../audit/batch';
import { HOOKS_FOLDER } from '../../connection/last-call';
import { type Occasion, queueMark } from '../../connection/start-refresh';
import { observeProject } from '../../history/observe';
import { mapMemory } from '../../hooks/map-memory';
import { realProjects } from '../../projects/audit-scope';
import type { Project } from '../../projects/project';
import { withLock } from '../../store/lock';
import { SYNC_SETTINGS } from '../../sync/settings';
import type { Workspace } from '../../workspace/workspace';
import { openWorkspace } from '../options';
import { commandPool } from '../pools';

/** Works out what the hooks look up for these projects: which files are memory, and what in them is outdated. */
export async function prepareHooks(workspace: Workspace, projects: readonly Project[]): Promise<void> {
  await auditProjects(workspace, projects, { pool: commandPool() });
  for (const project of projects) {
    await observeProject(workspace, project);
    const { nestedFolders } = workspace.trees.get(project.path);
    if (!project.stranded) mapMemory({ ...workspace.options, cwd: project.path }, nestedFolders);
  }
}

/** A failure is noted for Home and Settings, since nobody reads this process's output. */
async function syncIfChosen(workspace: Workspace): Promise<void> {
  const { remote, automatic } = workspace.store.read(SYNC_SETTINGS);
  if (!remote || !automatic) return;
  const { received } = await (await import('../../sync/sync')).runSync(workspace, { isAutomatic: true });
  if (received.length > 0) await prepareHooks(workspace, [workspace.startProject()]);
}

export async function runRefresh(occasion: Occasion): Promise<void> {
  const workspace = await openWorkspace();
  const { dataDir, cwd } = workspace.options;
  try {
    await withLock(path.join(dataDir, HOOKS_FOLDER, 'refresh'), async () => {
      fs.rmSync(queueMark(dataDir, cwd, occasion), { force: true });
      const projects =
        occasion === 'connect' ? realProjects(workspace.disk, workspace.projects()) : [workspace.startProject()];
      await prepareHooks(workspace, projects);
    });
  } finally {
    if (occasion === 'start' || occasion === 'end') await syncIfChosen(workspace);
  }
}
