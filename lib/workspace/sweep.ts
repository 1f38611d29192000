// A value that one project calls a password can stand without its label in another. So nothing is quoted before every
// project has been searched. After the first time, that takes only a look at the files' stamps.
import { shortHash } from '../base/hash';
import { inSlices } from '../base/slices';
import { secretValuesOf } from '../document/masked';
import { NO_SECRETS } from '../document/secrets';
import { listMemoryFiles } from '../loader/memory-files';
import type { Project } from '../projects/project';
import { contextOf, skillsOf } from '../projects/survey';
import { CacheFile } from '../store/cache';
import { runOnTexts, type Task } from '../system/pool';
import { type Handover, Workspace } from './workspace';

/** What the search of one project looked at, and which of those files hold a secret. */
interface Searched {
  seen: ReturnType<Workspace['seen']>;
  holders: string[];
}

type Job = Handover & { project: Project };

/** Searches the files of a survey, but does not parse the notes as one would. */
async function search({ project, ...job }: Job): Promise<Searched> {
  const workspace = Workspace.from(job);
  const { disk, machine, trees } = workspace;
  if (!project.stranded) await trees.load(project.path);
  const tree = trees.get(project.path);
  const context = contextOf(disk, machine, project, tree, {});
  const notes = (context?.memory ?? [{ folder: project.memoryFolder }]).flatMap(({ folder }) =>
    listMemoryFiles(disk, folder).names.map((name) => disk.below(folder, name)),
  );
  const entries = context ? [...context.entries, ...skillsOf(disk, context, tree)] : [];
  const read = entries.flatMap(({ path, content }) => (content ? path : []));
  const holders = [...read, ...notes].filter((path) => secretValuesOf(disk.contentsOf([path])[0]).length > 0);
  return { seen: workspace.seen(), holders };
}

export const SWEEP_TASK: Task<Job, Searched> = { name: 'sweep', run: search };

async function sweep(workspace: Workspace): Promise<void> {
  const { pool, secrets, store, disk, setting } = workspace;
  const keyOf = ({ path, memoryFolder, stranded }: Project): string =>
    shortHash(JSON.stringify([setting, path, memoryFolder, !stranded]));
  const file = new CacheFile<Record<string, Searched | undefined>>(store.dataDir, 'cache/secrets', 'searched');
  if (!file.exists()) pool?.prepare(1);
  const [kept, projects] = [file.read() ?? {}, workspace.projects()];
  const searchAnew = async (project: Project): Promise<void> => {
    // A failure leaves it to be searched next time.
    kept[keyOf(project)] = undefined;
    // The start project's source tree is wanted here too, so it is walked only here.
    const walked = project.sources.includes('start') ? [project] : [];
    for (const { path } of walked) await workspace.trees.load(path);
    const job = { ...workspace.handover(walked, NO_SECRETS), project };
    kept[keyOf(project)] = await runOnTexts(pool, SWEEP_TASK, job, []);
  };
  const searches: Promise<void>[] = [];
  await inSlices(projects, (project) => {
    const known = kept[keyOf(project)];
    if (!known || !workspace.isAsSeen(known.seen)) searches.push(searchAnew(project).catch(console.error));
  });
  await Promise.all(searches);
  secrets.add('sweep', disk.contentsOf(projects.flatMap((project) => kept[keyOf(project)]?.holders ?? [])));
  const known = await secrets.load();
  if (searches.length === 0) return;
  // A secret that looks like an import is among the names that were looked for.
  const isClean = (key: string): boolean => known.isEmpty || known.findIn(JSON.stringify(kept[key] ?? '')).length === 0;
  file.write(
    Object.fromEntries(
      projects
        .map(keyOf)
        .filter(isClean)
        .map((key) => [key, kept[key]]),
    ),
  );
}

const sweeps = new WeakMap<Workspace, Promise<void>>();

/** Makes every project's secrets known to a workspace, once. From then on its surveys keep them so. */
export function sweepSecrets(workspace: Workspace): Promise<void> {
  const sweeping = sweeps.get(workspace) ?? sweep(workspace);
  sweeps.set(workspace, sweeping);
  sweeping.catch(() => sweeps.delete(workspace));
  return sweeping;
}
