import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../projects/discover';
import type { Workspace } from '../../workspace/workspace';
import { factsOf } from '../facts';
import { findReferences } from './find';
import { referenceState, slotOf } from './state';

/** From here on, no audit waits for git: pages show what is known, and update when more is. */
export function checkInBackground(workspace: Workspace): void {
  referenceState(workspace).isInBackground = true;
}

/** Resolves once git's answers are in for the project's files as they are. One project is checked at a time. */
export function awaitReferences(workspace: Workspace, project: Project): Promise<void> {
  const [state, slot] = [referenceState(workspace), slotOf(workspace, project)];
  const factsNow = () => factsOf(workspace, workspace.disk, workspace.surveyNow(project), []);
  const inputsNow = (): unknown[] => {
    const { texts, config } = factsNow();
    return [
      workspace.refreshes.get(),
      config.rulesOff.join(),
      ...texts.flatMap(({ path, content }) => [path, content]),
    ];
  };
  const isSame = (a: unknown[], b: unknown[]): boolean =>
    a.length === b.length && a.every((each, at) => each === b[at]);
  const inputs = workspace.derived('reference-inputs', project, inputsNow, isSame);
  if (slot.inputs === inputs) return slot.done;
  slot.inputs = inputs;
  slot.done = state.queue.then(async () => {
    // A later change has asked again in the meantime.
    if (slot.inputs !== inputs && state.isInBackground) return;
    await workspace.surveyInFull(project);
    const { references } = await findReferences(workspace, factsNow());
    const isNews = !isDeepStrictEqual(references, slot.cell.peek());
    if (isNews) slot.cell.set(references);
    if (isNews && state.isInBackground) workspace.events.emit('change');
  });
  state.queue = slot.done.catch(() => undefined);
  return slot.done;
}

/** Starts the check of a project's mentions. A command waits for it, and the dashboard does not. */
export async function loadReferences(workspace: Workspace, project: Project): Promise<void> {
  const done = awaitReferences(workspace, project);
  if (referenceState(workspace).isInBackground) done.catch(console.error);
  else await done;
}
