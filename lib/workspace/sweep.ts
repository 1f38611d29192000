// A value that one project calls a password can stand without its label in another. So nothing is quoted before every
// project has been searched. After the first time, that takes only a look at the stamps of files and folders.
import { type Content, contentsIn } from '../base/content';
import { shortHash } from '../base/hash';
import { inLanes, times } from '../base/lanes';
import { secretValuesOf } from '../document/masked';
import { importsOf } from '../document/parse';
import { NO_SECRETS } from '../document/secrets';
import { listMemoryFiles } from '../loader/memory-files';
import { MANAGED_TEXT_PATH } from '../loader/types';
import type { Project } from '../projects/project';
import type { SourceTree } from '../projects/source-tree';
import { contextOf, skillsOf } from '../projects/survey';
import { CacheFile } from '../store/cache';
import { type Sealed, seal, unseal } from '../store/seal';
import { task } from '../system/pool';
import { type Handover, Workspace } from './workspace';

/** What the search of one project looked at, and which of those files hold a secret. */
interface Searched {
  seen: Sealed<ReturnType<Workspace['seen']>>;
  holders: string[];
  subfolders: string;
  /** A folder with more notes than are read. */
  unread?: string;
}

/** Stands for the subfolders that hold memory, which only a walk of the source tree finds. */
const subfoldersOf = ({ nestedFolders, skillFolders }: SourceTree): string =>
  shortHash(JSON.stringify([nestedFolders, skillFolders]));

const WALKS_AT_ONCE = 8;

/** Searches the files of a survey, but does not parse the notes as one would. */
async function search(handover: Handover, project: Project): Promise<Searched> {
  const workspace = Workspace.from(handover);
  const { disk, machine, trees } = workspace;
  if (!project.stranded) await trees.load(project.path);
  const tree = trees.get(project.path);
  const context = contextOf(disk, machine, project, tree, workspace.startOptions(project));
  const memory = context?.memory ?? [{ folder: project.memoryFolder }];
  const folders = memory.map(({ folder }) => ({ folder, ...listMemoryFiles(disk, folder) }));
  const notes = folders.flatMap(({ folder, names }) => names.map((name) => disk.below(folder, name)));
  const unread = folders.find(({ overflow }) => overflow)?.folder;
  const entries = context ? [...context.entries, ...skillsOf(disk, context, tree)] : [];
  const files = [...entries, ...notes.map((path) => ({ path, content: disk.content(path) }))];
  const holders = files.flatMap(({ path, content }) => (secretValuesOf(content).length > 0 ? path : []));
  // The names that imports were looked for under are words of their files, and one can be a secret.
  const importers = entries.flatMap(({ path, content }) => (content && importsOf(content).length > 0 ? path : []));
  return { seen: seal(workspace.seen(), disk, importers), holders, subfolders: subfoldersOf(tree), unread };
}

const searchOn = task('sweep', search);

/** The text in managed settings is no file. Every project gets it, so one survey has it. */
async function contentsAt(workspace: Workspace, paths: ReadonlySet<string>): Promise<Content[]> {
  const files = paths.has(MANAGED_TEXT_PATH) ? (await workspace.survey(workspace.startProject())).files : [];
  const managed = files.filter(({ path }) => path === MANAGED_TEXT_PATH);
  return [...workspace.disk.contentsOf([...paths]), ...contentsIn(managed)];
}

/** Makes every project's secrets known as they are now. It fails with any project's search, unless `onFailure` is given. */
export async function sweep(workspace: Workspace, onFailure?: (error: unknown) => void) {
  const { pool, secrets, store, disk, setting, trees } = workspace;
  const keyOf = (project: Project): string => {
    const { addDirs = [] } = workspace.startOptions(project);
    return shortHash(JSON.stringify([setting, project.path, project.memoryFolder, !project.stranded, addDirs]));
  };
  const file = new CacheFile<Record<string, Searched | undefined>>(store.dataDir, 'cache/secrets', 'searched');
  if (!file.exists()) pool?.prepare(1);
  const [kept, projects] = [file.read() ?? {}, workspace.projects()];
  const found: Searched[] = [];
  const failures: unknown[] = [];
  const searchAnew = async (project: Project): Promise<void> => {
    // The start project's source tree is wanted here too, so it is walked only here.
    const walked = project.sources.includes('start') ? [project] : [];
    for (const { path } of walked) await trees.load(path);
    const searched = await searchOn(pool, workspace.handover(walked, NO_SECRETS), project);
    found.push(searched);
    kept[keyOf(project)] = searched;
  };
  const searches: Promise<void>[] = [];
  const check = async (project: Project): Promise<void> => {
    const known = kept[keyOf(project)];
    const seen = unseal(known?.seen, disk);
    const isSame = known && seen && workspace.isAsSeen(seen);
    if (isSame && !project.stranded) await trees.load(project.path);
    if (isSame && known.subfolders === subfoldersOf(trees.get(project.path))) found.push(known);
    else searches.push(searchAnew(project).catch(onFailure ?? ((error) => void failures.push(error))));
  };
  await inLanes(projects, times(WALKS_AT_ONCE, check));
  await Promise.all(searches);
  if (searches.length > 0) file.write(Object.fromEntries(projects.map(keyOf).map((key) => [key, kept[key]])));
  if (failures.length > 0) throw failures[0];
  const holders = await contentsAt(workspace, new Set(found.flatMap((each) => each.holders)));
  secrets.add('sweep', holders);
  await secrets.load();
  return { holders, unread: found.find((each) => each.unread)?.unread };
}

const sweeps = new WeakMap<Workspace, Promise<unknown>>();

/** Makes every project's secrets known to a workspace, once. From then on its surveys keep them so. */
export function sweepSecrets(workspace: Workspace): Promise<unknown> {
  const sweeping = sweeps.get(workspace) ?? sweep(workspace, console.error);
  sweeps.set(workspace, sweeping);
  sweeping.catch(() => sweeps.delete(workspace));
  return sweeping;
}
