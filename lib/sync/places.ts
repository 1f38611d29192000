// Which folders of this machine sync, and with which folder of the remote.

import { groupBy } from '../base/group-by';
import { readAutoMemory } from '../loader/auto-memory';
import { listMemoryFiles } from '../loader/memory-files';
import { findConfigHome } from '../loader/settings';
import { readSetup } from '../loader/setup';
import type { Project } from '../projects/discover';
import { folderNameOf } from '../projects/identity/identity';
import { projectsByIdentity } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import type { Agreements } from './agreements';
import { type Owner, USER_FOLDER } from './layout';
import type { SyncSettings } from './settings';

/** A local folder that syncs. */
export interface Place {
  /** Its folder in the remote. */
  remote: string;
  /** With every link followed. */
  folder: string;
  owner: Owner;
  /** Undefined for the user's own instructions. */
  project?: Project;
}

/** Why a project that has an identity does not sync. Each has a message under `sync.left`. */
export type LeftOut = 'excluded' | 'clones' | 'shared' | 'in-repository' | 'unconfirmed';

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
  { disk }: Workspace,
  clones: Project[],
  chosen: string | undefined,
  synced: ReadonlySet<string>,
): Project | undefined {
  const tests: ((clone: Project) => boolean)[] = [
    () => true,
    ({ root }) => root === chosen,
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
  const synced = new Set(Object.values(places).map(({ folder }) => folder));
  return [...projectsByIdentity(workspace)].flatMap(([id, all]) => {
    const clones = [...groupBy(all, folderOf).values()].map(([first]) => first);
    const chosen = chosenClone(workspace, clones, settings.clones[id], synced);
    const project = chosen ?? clones[0];
    if (!project) return [];
    const leftOut = [id, ...all.map(({ root }) => root)].some((each) => settings.excluded.includes(each))
      ? 'excluded'
      : chosen
        ? whyUnfit(workspace, chosen, users, all)
        : 'clones';
    return { id, clones, project, leftOut };
  });
}

export const configDirOf = ({ disk, machine }: Workspace): string =>
  disk.realPath(findConfigHome(disk, machine).configDir);

export const ownFolderOf = (id: string): string => `projects/${folderNameOf(id)}`;

/** What the remote holds, as far as the choice of a folder needs it. */
export interface RemoteIndex {
  has(folder: string): boolean;
  /** The owners of the folders that no identity of this machine names. */
  unclaimed: ReadonlyMap<string, Owner>;
}

/**
 * The folder named after a project's identity. When that changes, as with a first origin or a renamed one, the project
 * stays in the folder that it has synced with, and other machines find it there by an alias.
 */
function folderFor(
  id: string,
  local: string,
  { places }: Agreements,
  remote: RemoteIndex,
): Pick<Place, 'remote' | 'owner'> {
  const all = remote.has(ownFolderOf(id)) ? [] : [...remote.unclaimed];
  const [folder, owner] =
    all.find(([, { aliases }]) => aliases?.includes(id)) ??
    all.find(([name]) => places[name]?.folder === local && !id.startsWith('name:')) ??
    [];
  return folder && owner
    ? { remote: folder, owner: { ...owner, aliases: [...new Set(owner.aliases).add(id)] } }
    : { remote: ownFolderOf(id), owner: { id } };
}

/** The folders that sync. */
export function placesOf(
  workspace: Workspace,
  settings: SyncSettings,
  candidates: readonly Candidate[],
  agreements: Agreements,
  remote: RemoteIndex,
): Place[] {
  const { disk } = workspace;
  const all = candidates.flatMap(({ id, project, leftOut }): Place[] => {
    const folder = disk.realPath(project.memoryFolder);
    return leftOut ? [] : [{ ...folderFor(id, folder, agreements, remote), folder, project }];
  });
  const places = [...groupBy(all, (place) => place.remote).values()].map(([first]) => first);
  const user = {
    remote: USER_FOLDER,
    folder: configDirOf(workspace),
    owner: { id: USER_FOLDER },
  };
  return settings.user ? [...places, user] : places;
}
