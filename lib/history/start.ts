import { once } from 'node:events';
import { perWorkspace, type Workspace } from '../workspace/workspace';
import { observeProject, observeRemovals } from './observe';
import { applyRetention } from './retention';

/** Editors and Claude write a file in several steps, which should make one version. */
const SETTLE_MS = 150;

/** Why the history could not be kept up, if so. Pages say it, since people rely on it. */
export const historyFault = perWorkspace((): { error?: unknown } => ({}));

async function observeAll(workspace: Workspace): Promise<void> {
  const fault = historyFault(workspace);
  let error: unknown;
  const note = (thrown: unknown): void => {
    error = thrown;
  };
  await workspace.each(workspace.projects(), (project) => observeProject(workspace, project).catch(note));
  await observeRemovals(workspace).catch(note);
  const isNews = Boolean(error) !== Boolean(fault.error);
  fault.error = error;
  if (isNews) workspace.events.emit('change');
}

/** Records what changed while Memoscope was not running, and from then on what the watcher sees. */
export async function startHistory(workspace: Workspace): Promise<void> {
  let changed = false;
  workspace.events.on('change', () => {
    changed = true;
  });
  await observeAll(workspace);
  await applyRetention(workspace).catch(console.error);
  for (;;) {
    if (!changed) await once(workspace.events, 'change');
    await new Promise((done) => setTimeout(done, SETTLE_MS).unref());
    changed = false;
    await observeAll(workspace);
  }
}
