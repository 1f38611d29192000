import { once } from 'node:events';
import type { Workspace } from '../workspace/workspace';
import { checkHistory, noteOutcome } from './health';
import { observeProject, observeRemovals } from './observe';
import { applyRetention } from './retention';

/** Editors and Claude write a file in several steps, which should make one version. */
const SETTLE_MS = 150;

async function observeAll(workspace: Workspace): Promise<void> {
  let error: unknown;
  const note = (thrown: unknown): void => {
    error = thrown;
  };
  await workspace.each(workspace.projects(), (project) => observeProject(workspace, project).catch(note));
  await observeRemovals(workspace).catch(note);
  await checkHistory(workspace).catch(note);
  noteOutcome(workspace, 'recording', error);
}

/** Records what changed while Memoscope was not running, and from then on what the watcher sees. */
export async function startHistory(workspace: Workspace): Promise<void> {
  let changed = false;
  workspace.events.on('change', () => {
    changed = true;
  });
  await observeAll(workspace);
  await applyRetention(workspace.store, workspace.options.now()).catch(console.error);
  for (;;) {
    if (!changed) await once(workspace.events, 'change');
    await new Promise((done) => setTimeout(done, SETTLE_MS).unref());
    changed = false;
    await observeAll(workspace);
  }
}
