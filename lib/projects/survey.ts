import { readIndex } from '../loader/auto-memory';
import { entriesAtStart, tokensOfEntries } from '../loader/entry';
import type { Machine } from '../loader/machine';
import { resolve } from '../loader/resolve';
import { readSkills } from '../loader/skills';
import { type Context, type Entry, type Explanation, type Launch, STATUSES } from '../loader/types';
import type { Disk } from '../system/disk/disk';
import { type MemoryFolder, readMemoryFolder, type Topic } from './memory-folder';
import type { Project } from './project';
import type { SourceTree } from './source-tree';

/** A memory file of any layer. Only notes have the fields of a `Topic`. */
export type MemoryFile = Entry & Partial<Topic>;

/** Everything on disk that concerns one project's memory. */
export interface Survey {
  project: Project;
  /** Missing for a stranded memory folder, where Claude Code cannot start. */
  context?: Context;
  tree: SourceTree;
  /** Auto memory first, then each subagent's. */
  folders: MemoryFolder[];
  /** Each file that exists, once, under the name and status by which it comes closest to loading. */
  files: MemoryFile[];
}

/** Ways to start Claude Code other than plainly in the project's folder. */
export type StartOptions = Partial<Pick<Launch, 'cwd' | 'addDirs' | 'touch'>>;

/** Whether `a` comes closer to loading than `b`. */
export function loadsSooner(a: Pick<Entry, 'status' | 'reason'>, b: Pick<Entry, 'status' | 'reason'>): boolean {
  const rank = ({ status, reason }: typeof a): number => STATUSES.indexOf(status) + (reason === 'duplicate' ? 0.5 : 0);
  return rank(a) < rank(b);
}

function distinctFiles(disk: Disk, entries: readonly MemoryFile[]): MemoryFile[] {
  const files = new Map<string, MemoryFile>();
  for (const entry of entries) {
    if (!entry.content && !disk.exists(entry.path)) continue;
    const earlier = files.get(entry.realPath);
    if (!earlier || loadsSooner(entry, earlier)) files.set(entry.realPath, entry);
  }
  return [...files.values()];
}

/** What the loader says of a project. Claude Code cannot start in a stranded one. */
export function contextOf(disk: Disk, machine: Machine, project: Project, tree: SourceTree, options: StartOptions) {
  const cwd = options.cwd ?? project.path;
  const nestedFolders = tree.nestedFolders.filter((folder) => folder !== cwd && disk.contains(cwd, folder));
  return project.stranded ? undefined : resolve(disk, { ...machine, ...options, cwd, nestedFolders });
}

/** Those of the start folder, of the folders above it in its repository, and of those below it. The user's own are no project's. */
export function skillsOf(disk: Disk, { cwd, repository, configDir }: Context, tree: SourceTree): Entry[] {
  const root = repository?.root ?? cwd;
  const above = disk.ancestors(cwd).filter((folder) => disk.contains(root, folder));
  const below = tree.skillFolders.filter((folder) => disk.contains(cwd, folder));
  const folders = [...above, ...below].filter((folder) => disk.child(folder, '.claude') !== configDir);
  return readSkills(disk, root, folders);
}

/** A pure function of the disk, so that a plan's overlay can be surveyed in the same way. */
export function surveyProject(
  disk: Disk,
  machine: Machine,
  project: Project,
  tree: SourceTree,
  options: StartOptions = {},
): Survey {
  const context = contextOf(disk, machine, project, tree, options);
  const stranded: Explanation = { reason: 'stranded' };
  const places = context?.memory ?? [
    { folder: project.memoryFolder, skipReason: stranded, index: readIndex(disk, project.memoryFolder, stranded) },
  ];

  const projectFiles = tree.markdownAtTop;
  const folders = places.map(({ folder, skipReason, index }) => {
    // Worktrees, subfolders and a shared `autoMemoryDirectory` bring many projects to one folder: read it once.
    const { agent, repositoryRoot } = index;
    const read = (): MemoryFolder => {
      const plain = { ...readIndex(disk, folder, undefined, agent), repositoryRoot };
      return readMemoryFolder(disk, machine.home, { folder, skipReason, index: plain }, projectFiles);
    };
    const key = JSON.stringify(['memory-folder', folder, skipReason, agent, repositoryRoot, projectFiles]);
    return { ...disk.memo(key, read), index };
  });
  const entries = [
    ...(context?.entries ?? folders.map(({ index }) => index)),
    ...folders.flatMap(({ topics }) => topics),
    ...(context ? skillsOf(disk, context, tree) : []),
  ];
  return { project, context, tree, folders, files: distinctFiles(disk, entries) };
}

export const startupTokens = ({ context }: Pick<Survey, 'context'>): number => tokensOfEntries(entriesAtStart(context));
