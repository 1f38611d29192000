// Which folders of this machine sync, and with which folder of the remote.

import { groupBy } from '../base/group-by';
import { readAutoMemory } from '../loader/auto-memory';
import { listMemoryFiles } from '../loader/memory-files';
import { findConfigHome } from '../loader/settings';
import { readSetup } from '../loader/setup';
import type { Project } from '../projects/discover';
import { folderNameOf } from '../projects/identity/identity';
import { likenessOf } from '../projects/identity/matches';
import { marksOf, projectsByIdentity } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { type Owner, USER_FOLDER } from './layout';
import type { SyncSettings } from './settings';
import type { Agreements } from './state';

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
    const leftOut = settings.excluded.includes(id)
      ? 'excluded'
      : chosen
        ? whyUnfit(workspace, chosen, users, all)
        : 'clones';
    return { id, clones, project, leftOut };
  });
}

export const ownFolderOf = (id: string): string => `projects/${folderNameOf(id)}`;

/**
 * The folders that sync. `unclaimed` has the owners of the remote's folders that no identity here names. A project
 * takes one of those if it is plainly the same repository, as when only one of two machines has an origin for it.
 */
export function placesOf(
  workspace: Workspace,
  settings: SyncSettings,
  candidates: readonly Candidate[],
  remote: { has(folder: string): boolean; unclaimed: ReadonlyMap<string, Owner> },
): Place[] {
  const { disk, machine } = workspace;
  const homeless = candidates.filter(({ id }) => !remote.has(ownFolderOf(id)));
  const matches = homeless.flatMap(({ id, project }) => {
    const marks = marksOf(workspace, project.root);
    const isSame = (owner: Owner): boolean =>
      !marks.pairedWith && !owner.id.startsWith('name:') && ![undefined, 'fork'].includes(likenessOf(marks, owner));
    return [...remote.unclaimed].flatMap(([folder, owner]) => (isSame(owner) ? { id, folder } : []));
  });
  const certain = matches.filter((match) =>
    matches.every((other) => other === match || (other.id !== match.id && other.folder !== match.folder)),
  );
  const places = candidates.flatMap(({ id, project, leftOut }): Place[] => {
    const { origin, firstCommit } = marksOf(workspace, project.root);
    const folder = certain.find((match) => match.id === id)?.folder ?? ownFolderOf(id);
    return leftOut
      ? []
      : [{ remote: folder, folder: disk.realPath(project.memoryFolder), owner: { id, origin, firstCommit }, project }];
  });
  const user = {
    remote: USER_FOLDER,
    folder: disk.realPath(findConfigHome(disk, machine).configDir),
    owner: { id: USER_FOLDER },
  };
  return settings.user ? [...places, user] : places;
}
