import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by';
import { inLanes, times } from '../base/lanes';
import { Refusal, refusalOnly } from '../base/refusal';
import { type Identity, identityFrom, idOfName } from '../projects/identity/identity';
import { gitFolderOf } from '../projects/identity/read-origin';
import type { Project } from '../projects/project';
import { onePerRepository } from '../projects/repositories';
import type { Environment } from '../store/environment';
import { IDENTITIES, type Remembered } from '../store/identities';
import type { Store } from '../store/store';
import type { Disk } from '../system/disk/disk';
import { readFirstCommit } from '../system/git/commits';
import { GitFailure } from '../system/git/run-git';
import type { Catalogue } from './catalogue';
import { rememberChosenMemory } from './chosen-memory';
import { marksOf } from './marks';
import type { Workspace } from './workspace';

const GIT_RUNS_AT_ONCE = 4;
const SETTLE_MS = 1000;
export const MAX_PAIRING_LENGTH = 200;

/** A project's identity. One that goes by its first commit has it only after `rememberIdentities`. */
export function identityOf(environment: Environment, project: Project): Identity | undefined {
  return project.stranded ? undefined : identityFrom(marksOf(environment, project.root));
}

/** This machine's projects by the id of their identity, one for each clone. */
export function projectsByIdentity(catalogue: Catalogue): ReadonlyMap<string, readonly Project[]> {
  return catalogue.disk.memo('projects-by-identity', () => {
    const groups = groupBy(onePerRepository(catalogue.projects()), (each) => identityOf(catalogue, each)?.id ?? '');
    groups.delete('');
    return groups;
  });
}

/** The other clones of a project on this machine that have a memory folder of their own. */
export function clonesOf(catalogue: Catalogue, project: Project): Project[] {
  const same = projectsByIdentity(catalogue).get(identityOf(catalogue, project)?.id ?? '') ?? [];
  return same.filter(({ memoryFolder }) => memoryFolder !== project.memoryFolder);
}

/** Changes when the first commit may have. New commits count only where there is no origin to go by. */
function stampOf(probe: Disk, gitFolder: string, hasOrigin: boolean): string {
  const names = ['config', 'shallow', ...(hasOrigin ? [] : ['logs/HEAD', 'packed-refs'])];
  const times = names.map((name) => probe.locate(probe.path.join(gitFolder, name)).mtimeMs ?? '');
  return [...times, probe.list(probe.path.join(gitFolder, 'refs', 'heads')).length > 0].join();
}

/** What there is to remember of a project now, apart from its pairing. Git is asked only with `mayAskGit`. */
async function look(environment: Environment, project: Project, mayAskGit: boolean): Promise<Remembered> {
  const { root, memoryFolder } = project;
  const { probe, store } = environment;
  const { origin, originFolder, firstCommit } = marksOf(environment, root);
  const lastStamp = store.read(IDENTITIES).projects[root]?.stamp;
  const known = { memoryFolder, origin, originFolder, firstCommit, stamp: lastStamp };
  const gitFolder = mayAskGit ? gitFolderOf(probe, root) : undefined;
  if (!gitFolder) return known;
  const stamp = stampOf(probe, gitFolder, origin !== undefined);
  if (stamp === lastStamp) return known;
  // A shallow clone would name the oldest commit that it happens to have.
  if (probe.exists(probe.path.join(gitFolder, 'shallow'))) return { ...known, stamp, firstCommit: undefined };
  try {
    return { ...known, stamp, firstCommit: await readFirstCommit(root) };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    return error.kind === 'not-installed' ? known : { ...known, stamp };
  }
}

const stored = (entry: Remembered): Remembered => JSON.parse(JSON.stringify(entry));

/** Notes the identities of `projects`. Git is asked about those in `focus`, and only when their repository has changed. */
async function remember(environment: Environment, projects: readonly Project[], focus: readonly Project[]) {
  const { store } = environment;
  const asked = new Set(focus.map(({ root }) => root));
  const changed = new Map<string, Remembered>();
  const work = async (project: Project): Promise<void> => {
    const before = store.read(IDENTITIES).projects[project.root];
    const found = await look(environment, project, asked.has(project.root));
    const now = stored({ ...found, pairedWith: before?.pairedWith });
    if ((before || now.stamp || identityFrom(now)) && !isDeepStrictEqual(before, now)) changed.set(project.root, now);
  };
  await inLanes(projects, times(GIT_RUNS_AT_ONCE, work));
  if (changed.size === 0) return;
  const noting = store.change(IDENTITIES, ({ projects: all }) => {
    for (const [root, now] of changed) all[root] = stored({ ...now, pairedWith: all[root]?.pairedWith });
    return { projects: all };
  });
  // An audit must still work where the data folder is read-only or the record is damaged.
  await noting.catch(refusalOnly);
}

/** Notes the start project's identity, and looks at no other project. */
export function rememberStart(catalogue: Catalogue): Promise<void> {
  const start = [catalogue.startProject()];
  return remember(catalogue, start, start);
}

/**
 * Notes every project's identity, so that its memory is recognised once its folder is gone. The first commit is read
 * for the projects in `focus` alone, unless a stranded folder is waiting to be matched by it.
 */
export async function rememberIdentities(catalogue: Catalogue, focus?: readonly Project[]): Promise<void> {
  await rememberChosenMemory(catalogue);
  const all = catalogue.projects();
  const { projects: known } = catalogue.store.read(IDENTITIES);
  const isWanted = all.some(({ stranded }) => known[stranded?.formerPath ?? '']?.firstCommit);
  return remember(catalogue, onePerRepository(all), isWanted ? all : (focus ?? all));
}

/** The same for as long as the dashboard runs: whenever the projects change, or are looked at afresh. */
export async function keepRemembering(workspace: Workspace): Promise<void> {
  const countRefreshes = (): number => [...workspace.refreshes.values()].reduce((sum, count) => sum + count, 0);
  for (;;) {
    const [projects, refreshes] = [workspace.projects(), countRefreshes()];
    await rememberIdentities(workspace);
    while (projects === workspace.projects() && refreshes === countRefreshes()) {
      await once(workspace.events, 'change');
      // Asking for the projects checks all that they were found by, and a first scan is a stream of changes.
      await setTimeout(SETTLE_MS, undefined, { ref: false });
    }
  }
}

/** Gives a project the identity `id`, or with none takes its pairing away. `idOfName` makes an id from a name. */
export function pairProject(store: Store, { root, memoryFolder }: Project, id?: string): Promise<void> {
  return store.change(IDENTITIES, ({ projects }) => ({
    projects: { ...projects, [root]: stored({ ...projects[root], memoryFolder, pairedWith: id }) },
  }));
}

/** Pairs a project under a name that people give it on each machine. With no name, the pairing goes. */
export function pairByName(store: Store, project: Project, name?: string): Promise<void> {
  if (name !== undefined && (name.trim() === '' || name.length > MAX_PAIRING_LENGTH))
    throw new Refusal(400, 'identity.badName', { max: MAX_PAIRING_LENGTH });
  return pairProject(store, project, name && idOfName(name));
}
