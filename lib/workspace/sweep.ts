// A value that one project calls a password can stand without its label in another. So nothing is quoted before every
// project has been searched. After the first time, that takes only a look at the files' stamps.
import { hashOf } from '../base/hash';
import { secretValuesOf } from '../document/masked';
import { NO_SECRETS } from '../document/secrets';
import { listMemoryFiles } from '../loader/memory-files';
import type { Project } from '../projects/project';
import { NO_TREE } from '../projects/source-tree';
import { contextOf } from '../projects/survey';
import { CacheFile } from '../store/cache';
import type { Task } from '../system/pool';
import { type Handover, Workspace } from './workspace';

/** What the search of one project looked at, and which of those files hold a secret. */
interface Searched {
  seen: ReturnType<Workspace['seen']>;
  holders: string[];
}

/** Searches the notes, and the files that the loader finds without a walk of the source tree. */
function search(host: Workspace, project: Project): Searched {
  const workspace = new Workspace(host.options, { host });
  const { disk, machine } = workspace;
  const context = contextOf(disk, machine, project, NO_TREE, {});
  const notes = (context?.memory ?? [{ folder: project.memoryFolder }]).flatMap(({ folder }) =>
    listMemoryFiles(disk, folder).names.map((name) => disk.below(folder, name)),
  );
  const read = context?.entries.flatMap(({ path, content }) => (content ? path : [])) ?? [];
  const holders = [...read, ...notes].filter((path) => valuesIn(workspace, path).length > 0);
  return { seen: workspace.seen(), holders };
}

function valuesIn({ disk }: Workspace, path: string): string[] {
  const content = disk.read(path);
  return typeof content === 'string' ? [] : secretValuesOf(content);
}

function findAll(workspace: Workspace): string[] {
  const file = new CacheFile<Record<string, Searched>>(workspace.store.dataDir, 'cache/secrets', 'searched');
  const [kept, searched] = [file.read() ?? {}, new Map<string, Searched>()];
  for (const project of workspace.projects()) {
    const key = hashOf(JSON.stringify([workspace.setting, project.path, project.memoryFolder, !project.stranded]));
    const known = kept[key];
    searched.set(key, known && workspace.isAsSeen(known.seen) ? known : search(workspace, project));
  }
  if ([...searched].some(([key, each]) => each !== kept[key])) file.write(Object.fromEntries(searched));
  const holders = new Set([...searched.values()].flatMap((each) => each.holders));
  return [...holders].flatMap((path) => valuesIn(workspace, path));
}

export const SWEEP_TASK: Task<Handover, string[]> = { name: 'sweep', run: (job) => findAll(Workspace.from(job)) };

async function sweep(workspace: Workspace): Promise<void> {
  const { pool, secrets } = workspace;
  secrets.meet(pool ? await pool.run(SWEEP_TASK, workspace.handover([], NO_SECRETS)) : findAll(workspace));
  await secrets.save();
}

const sweeps = new WeakMap<Workspace, Promise<void>>();

/** Makes every project's secrets known to a workspace, once. From then on its surveys keep them so. */
export function sweepSecrets(workspace: Workspace): Promise<void> {
  const sweeping = sweeps.get(workspace) ?? sweep(workspace);
  sweeps.set(workspace, sweeping);
  sweeping.catch(() => sweeps.delete(workspace));
  return sweeping;
}
