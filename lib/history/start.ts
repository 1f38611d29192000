import { once } from 'node:events';
import { inTurn } from '../base/slices';
import type { Catalogue } from '../workspace/catalogue';
import { checkHistory, noteOutcome } from './health';
import { observeHooks, observeProject, observeRemovals } from './observe';
import { applyRetention } from './retention';

/** Editors and Claude write a file in several steps, which should make one version. */
const SETTLE_MS = 150;

/** Records every change that the history has yet to see. A failure becomes a notice. */
export async function observeAll(catalogue: Catalogue, { checksTexts = true } = {}): Promise<void> {
  let error: unknown;
  const note = (thrown: unknown): void => {
    error = thrown;
  };
  await observeHooks(catalogue).catch(note);
  await inTurn(catalogue.projects(), (project) => observeProject(catalogue, project).catch(note));
  await observeRemovals(catalogue).catch(note);
  if (checksTexts) await checkHistory(catalogue).catch(note);
  noteOutcome(catalogue, 'recording', error);
}

/** Records what changed while Memoscope was not running, and from then on what the watcher sees. */
export async function startHistory(catalogue: Catalogue): Promise<void> {
  let changed = false;
  catalogue.events.on('change', () => {
    changed = true;
  });
  await observeAll(catalogue);
  await applyRetention(catalogue.store, catalogue.now()).catch(console.error);
  for (;;) {
    if (!changed) await once(catalogue.events, 'change');
    await new Promise((done) => setTimeout(done, SETTLE_MS).unref());
    changed = false;
    await observeAll(catalogue);
  }
}
