// Which projects of this machine may sync.

import { distinctBy, groupBy } from '../base/group-by';
import { readAutoMemory } from '../loader/auto-memory';
import { listMemoryFiles } from '../loader/memory-files';
import { readSetup } from '../loader/setup';
import { gitFolderOf } from '../projects/identity/read-origin';
import type { Project } from '../projects/project';
import { needsConfirmation } from '../store/chosen-folders';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import type { Catalogue } from '../workspace/catalogue';
import { projectsByIdentity } from '../workspace/identities';
import type { Agreements } from './agreements';
import { exclusionsOf } from './exclusions';
import { folderMark } from './folder-mark';
import type { SyncSettings } from './settings';

export const checkoutFolder = (probe: Disk, { root }: Project): string => gitFolderOf(probe, root) ?? root;

/** Stands for one checkout, wherever it is moved and whatever its origin becomes. */
export const checkoutOf = (probe: Disk, project: Project): string | undefined =>
  folderMark(checkoutFolder(probe, project));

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
  environment: Environment,
  clones: Project[],
  chosen: string | undefined,
  synced: ReadonlySet<string | undefined>,
): Project | undefined {
  const { disk } = environment;
  const tests: ((clone: Project) => boolean)[] = [
    () => true,
    ({ root }) => root === chosen,
    (clone) => synced.has(checkoutOf(environment.probe, clone)),
    ({ memoryFolder }) => synced.has(disk.realPath(memoryFolder)),
    ({ memoryFolder }) => listMemoryFiles(disk, memoryFolder).names.length > 0,
  ];
  const decisive = tests.find((test) => clones.filter(test).length === 1);
  return decisive && clones.find(decisive);
}

/** `others` are the projects that use its memory folder and are none of its clones. */
function whyUnfit(environment: Environment, project: Project, others: readonly Project[]): LeftOut | undefined {
  const { disk, machine } = environment;
  const folder = disk.realPath(project.memoryFolder);
  if (others.length > 0) return 'shared';
  const { index } = readAutoMemory(readSetup(disk, { ...machine, cwd: project.path }));
  if (needsConfirmation(environment.store, index)) return 'unconfirmed';
  // The checkout's own git carries such a folder, and a branch switch would look like a change of memory.
  const isInCheckout = disk.contains(project.root, folder) && !disk.contains(project.root, disk.realPath(machine.home));
  return isInCheckout ? 'in-repository' : undefined;
}

/** Every project that has an identity, with the reason if it does not sync. */
export function candidatesOf(catalogue: Catalogue, settings: SyncSettings, { places }: Agreements): Candidate[] {
  const folderOf = ({ memoryFolder }: Project): string => catalogue.disk.realPath(memoryFolder);
  const present = catalogue.projects().filter(({ stranded }) => !stranded);
  const users = groupBy(present, folderOf);
  const synced = new Set(Object.values(places).flatMap(({ folder, checkout }) => [folder, checkout ?? folder]));
  return [...projectsByIdentity(catalogue)].flatMap(([id, all]) => {
    const clones = distinctBy(all, folderOf);
    const chosen = chosenClone(catalogue, clones, settings.clones[id], synced);
    const project = chosen ?? clones[0];
    if (!project) return [];
    const others = users.get(folderOf(project))?.filter(({ root }) => all.every((clone) => clone.root !== root)) ?? [];
    const isExcluded = all.some((clone) => exclusionsOf(catalogue, settings.excluded, clone).length > 0);
    const leftOut = isExcluded ? 'excluded' : chosen ? whyUnfit(catalogue, chosen, others) : 'clones';
    return { id, clones, project, leftOut };
  });
}
