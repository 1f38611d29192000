import { NO_REFERENCES, type References } from '../../evidence/references/types';
import type { Project } from '../../projects/discover';
import { Cell } from '../../system/disk/memo';
import { perWorkspace, type Workspace } from '../../workspace/workspace';

/** What is known of one project. */
interface Slot {
  cell: Cell<References>;
  /** What the last check was started for, and its end. */
  inputs?: unknown;
  done: Promise<void>;
}

export const referenceState = perWorkspace(() => ({
  slots: new Map<string, Slot>(),
  queue: Promise.resolve(),
  isInBackground: false,
}));

export function slotOf(workspace: Workspace, { path }: Project): Slot {
  const { slots } = referenceState(workspace);
  const slot = slots.get(path) ?? { cell: new Cell(NO_REFERENCES), done: Promise.resolve() };
  slots.set(path, slot);
  return slot;
}

/** The last check's answers. A memo that reads them follows later checks. */
export const referencesNow = (workspace: Workspace, project: Project): References =>
  slotOf(workspace, project).cell.get();
