import { once } from 'node:events';
import type { Workspace } from '../workspace/workspace';
import { checkHistory, noteOutcome } from './health';
import { observeHooks, observeProject, observeRemovals } from './observe';
import { applyRetention } from './retention';

/** Editors and Claude write a file in several steps, which should make one version. */
const SETTLE_MS = 150;

/** Records every change that the history has yet to see. A failure becomes a notice. */
export async function observeAll(workspace: Workspace, { checksTexts = true } = {}): Promise<void> {
  let error: unknown;
  const note = (thrown: unknown): void => {
    error = thrown;
  };
  await observeHooks(workspace).catch(note);
  await workspace.each(workspace.projects(), (project) => observeProject(workspace, project).catch(note));
  await observeRemovals(workspace).catch(note);
  if (checksTexts) await checkHistory(workspace).catch(note);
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
