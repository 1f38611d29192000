import { isDeepStrictEqual } from 'node:util';
import { distinctBy } from '../base/group-by';
import { memoryFolder } from '../loader/auto-memory';
import { readClaudeState } from '../loader/claude-state';
import type { Machine } from '../loader/machine';
import { listMemoryFiles } from '../loader/memory-files';
import { findConfigHome } from '../loader/settings';
import { readSetup } from '../loader/setup';
import { encodeName, pathKey, slugOf } from '../loader/slug';
import type { Disk } from '../system/disk/disk';
import { likelyOwner } from './likely-owner';
import type { Discovery, Project, ProjectSource } from './project';
import { listSlugFolders, type SlugFolder } from './slug-folders';
import { foldersWithSlug } from './slug-walk';

const PROJECT_SIGNS = ['.git', '.claude', 'CLAUDE.md', 'AGENTS.md'];

export const setupAt = (disk: Disk, machine: Machine, cwd: string) =>
  disk.memo(`setup-at\0${cwd}`, () => readSetup(disk, { ...machine, cwd }));

/** The project in a folder, or undefined if there is no such folder. */
export function projectAt(disk: Disk, machine: Machine, folder: string): Omit<Project, 'sources'> | undefined {
  const find = (): Omit<Project, 'sources'> | undefined => {
    if (!disk.isFolder(folder)) return undefined;
    const setup = setupAt(disk, machine, folder);
    const { cwd: path, repository } = setup;
    const name = disk.path.basename(path) || path;
    return { path, name, memoryFolder: memoryFolder(setup), root: repository?.main ?? path };
  };
  return disk.memo(`project-at\0${folder}`, find, isDeepStrictEqual);
}

/** Whether a memory folder lies where the user put it, and not merely where a repository's settings say. */
function isUsersOwn(disk: Disk, configDir: string, confirmed: readonly string[], folder: string): boolean {
  return disk.contains(disk.path.join(configDir, 'projects'), folder) || confirmed.includes(disk.realPath(folder));
}

function mayHoldNotes(disk: Disk, folder: string): boolean {
  const { names, passedOver } = listMemoryFiles(disk, folder);
  return names.length + passedOver.length > 0;
}

/** Whether a folder is a project only because Memoscope was started in it, as the folder above all projects can be. */
export function isOnlyStartFolder(disk: Disk, { path, root, sources, memoryFolder }: Project): boolean {
  const isInRepository = root !== path;
  const hasSign = PROJECT_SIGNS.some((name) => disk.exists(disk.path.join(path, name)));
  return sources.join() === 'start' && !isInRepository && !hasSign && !mayHoldNotes(disk, memoryFolder);
}

/** The folders that a slug can stand for. Among several, such as all Korean names of one length, projects go first. */
function guessFolders({ probe, machine }: Discovery, slug: string): string[] {
  const folders = foldersWithSlug(probe, encodeName(slug), machine.platform);
  const likely = folders.filter((folder) => PROJECT_SIGNS.some((name) => probe.exists(probe.path.join(folder, name))));
  return likely.length > 0 ? likely : folders;
}

function strandedProject(discovery: Discovery, store: SlugFolder, live: Project[], recordedPath?: string): Project {
  const { disk, machine } = discovery;
  const { slug, folder } = store;
  const remembered = Object.entries(discovery.remembered());
  const [root, marks] =
    remembered.find(([path]) => path === recordedPath) ??
    remembered.findLast(([, { memoryFolder: used }]) => used === folder) ??
    [];
  const formerPath = recordedPath ?? root;
  const cause = formerPath === undefined ? 'unknown' : disk.isFolder(formerPath) ? 'moved' : 'gone';
  const id = cause === 'gone' && formerPath && slugOf(formerPath, machine.platform) === slug ? formerPath : folder;
  const name = (formerPath && disk.path.basename(formerPath)) || slug;
  const stranded = { cause, formerPath, ...likelyOwner(discovery, live, { slug, formerPath, marks }) } as const;
  return { path: id, name, sources: [], memoryFolder: folder, root: id, stranded };
}

/** The memory folders that vanished projects had chosen by a setting, which a new clone does not have. */
function formerlyChosen({ disk, probe, machine, remembered, confirmed }: Discovery, configDir: string): SlugFolder[] {
  return Object.entries(remembered()).flatMap(([root, { memoryFolder: folder }]) =>
    isUsersOwn(probe, configDir, confirmed, folder) && !disk.isFolder(root)
      ? { slug: slugOf(root, machine.platform), folder, startFolders: [root] }
      : [],
  );
}

/** The memory folders that settings have named. One that several projects shared belongs to none of them. */
function onceChosen({ machine, memoryFolders = {} }: Discovery): SlugFolder[] {
  return Object.entries(memoryFolders).map(([folder, users]) => ({
    slug: slugOf(folder, machine.platform),
    folder,
    startFolders: users.length === 1 ? [...users] : [],
  }));
}

/** Every project that Claude Code has been used in, then the memory folders that none of them uses. */
export function discoverProjects(discovery: Discovery): Project[] {
  const { disk, machine, start, added } = discovery;
  const config = findConfigHome(disk, machine);
  const keyOf = (path: string): string => pathKey(disk.realPath(path), machine.platform);
  const live = new Map<string, Project>();
  const usedFolders = new Set<string>();
  const pathsBySlug = new Map<string, string>();

  const note = (written: string, source: ProjectSource): void => {
    if (!disk.path.isAbsolute(written)) return;
    const folder = disk.path.resolve(written);
    const found = projectAt(disk, machine, folder);
    const slug = slugOf(folder, machine.platform);
    if (found || !pathsBySlug.has(slug)) pathsBySlug.set(slug, folder);
    if (!found) return;
    const key = pathKey(found.path, machine.platform);
    const project = live.get(key) ?? { ...found, sources: [] };
    if (!live.has(key)) usedFolders.add(keyOf(project.memoryFolder));
    live.set(key, project);
    if (!project.sources.includes(source)) project.sources.push(source);
  };

  if (start) note(start, 'start');
  for (const folder of added) note(folder, 'added');
  for (const folder of Object.keys(readClaudeState(disk, config.stateFile).projects)) note(folder, 'claude-json');
  const stores = listSlugFolders(discovery, config.configDir);
  for (const { startFolders } of stores) for (const folder of startFolders) note(folder, 'transcript');

  const isUnused = ({ folder }: SlugFolder): boolean => !usedFolders.has(keyOf(folder)) && mayHoldNotes(disk, folder);
  // Older releases kept some characters, such as `_`, that the slug now replaces.
  const knownPath = ({ slug }: SlugFolder): string | undefined => pathsBySlug.get(encodeName(slug));
  for (const store of stores.filter(isUnused)) {
    // A record of a vanished folder is better evidence than a neighbour whose name happens to encode alike.
    if (!knownPath(store)) for (const folder of guessFolders(discovery, store.slug)) note(folder, 'slug');
  }

  const known = [...stores, ...formerlyChosen(discovery, config.configDir), ...onceChosen(discovery)];
  // Several stores can link to one folder.
  const stranded = distinctBy(known.filter(isUnused), ({ folder }) => keyOf(folder)).map((store) =>
    strandedProject(discovery, store, [...live.values()], knownPath(store) ?? store.startFolders[0]),
  );
  return [...live.values(), ...stranded];
}
