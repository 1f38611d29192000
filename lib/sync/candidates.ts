// Which projects of this machine may sync.

import { groupBy } from '../base/group-by';
import { readAutoMemory } from '../loader/auto-memory';
import { listMemoryFiles } from '../loader/memory-files';
import { readSetup } from '../loader/setup';
import type { Project } from '../projects/discover';
import { gitFolderOf } from '../projects/identity/read-origin';
import { projectsByIdentity } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import type { Agreements } from './agreements';
import { exclusionsOf } from './exclusions';
import { folderMark } from './folder-mark';
import type { SyncSettings } from './settings';

export const checkoutFolder = ({ probe }: Workspace, { root }: Project): string => gitFolderOf(probe, root) ?? root;

/** Stands for one checkout, wherever it is moved and whatever its origin becomes. */
export const checkoutOf = (workspace: Workspace, project: Project): string | undefined =>
  folderMark(checkoutFolder(workspace, project));

/** Why a project that has an identity does not sync. Each has a message under `sync.left`. */
type LeftOut = 'excluded' | 'clones' | 'shared' | 'in-repository' | 'unconfirmed';

export interface Candidate {
  id: string;
  /** One for each memory folder. */
  clones: Project[];
  /** The clone that syncs, or would. */
  project: Project;
  leftOut?: LeftOut;
}

/** The clone that people chose, else the one that has synced before, else the only one with any memory. */
function chosenClone(
  workspace: Workspace,
  clones: Project[],
  chosen: string | undefined,
  synced: ReadonlySet<string | undefined>,
): Project | undefined {
  const { disk } = workspace;
  const tests: ((clone: Project) => boolean)[] = [
    () => true,
    ({ root }) => root === chosen,
    (clone) => synced.has(checkoutOf(workspace, clone)),
    ({ memoryFolder }) => synced.has(disk.realPath(memoryFolder)),
    ({ memoryFolder }) => listMemoryFiles(disk, memoryFolder).names.length > 0,
  ];
  for (const test of tests) {
    const [only, other] = clones.filter(test);
    if (!other && only) return only;
  }
  return undefined;
}

function whyUnfit(
  workspace: Workspace,
  project: Project,
  users: ReadonlyMap<string, readonly Project[]>,
  own: readonly Project[],
): LeftOut | undefined {
  const { disk, machine } = workspace;
  const folder = disk.realPath(project.memoryFolder);
  if (users.get(folder)?.some(({ root }) => own.every((clone) => clone.root !== root))) return 'shared';
  const { index } = readAutoMemory(readSetup(disk, { ...machine, cwd: project.path }));
  if (workspace.needsConfirmation(index)) return 'unconfirmed';
  // The checkout's own git carries such a folder, and a branch switch would look like a change of memory.
  const isInCheckout = disk.contains(project.root, folder) && !disk.contains(project.root, disk.realPath(machine.home));
  return isInCheckout ? 'in-repository' : undefined;
}

/** Every project that has an identity, with the reason if it does not sync. */
export function candidatesOf(workspace: Workspace, settings: SyncSettings, { places }: Agreements): Candidate[] {
  const folderOf = ({ memoryFolder }: Project): string => workspace.disk.realPath(memoryFolder);
  const users = groupBy(
    workspace.projects().filter(({ stranded }) => !stranded),
    folderOf,
  );
  const synced = new Set(Object.values(places).flatMap(({ folder, checkout }) => [folder, checkout ?? folder]));
  return [...projectsByIdentity(workspace)].flatMap(([id, all]) => {
    const clones = [...groupBy(all, folderOf).values()].map(([first]) => first);
    const chosen = chosenClone(workspace, clones, settings.clones[id], synced);
    const project = chosen ?? clones[0];
    if (!project) return [];
    const leftOut = all.some((clone) => exclusionsOf(workspace, settings.excluded, clone).length > 0)
      ? 'excluded'
      : chosen
        ? whyUnfit(workspace, chosen, users, all)
        : 'clones';
    return { id, clones, project, leftOut };
  });
}
