import type { Disk } from '../disk/disk';
import { memoryFolder } from '../loader/auto-memory';
import { readClaudeState } from '../loader/claude-state';
import { listMemoryFiles } from '../loader/memory-files';
import { openSession } from '../loader/session';
import { findConfigHome } from '../loader/settings';
import { slugOf } from '../loader/slug';
import type { Machine } from '../loader/types';
import { foldersWithSlug } from './slug-walk';

/** How a project came to be known. `slug`: only by a folder on disk whose name encodes to a memory folder's. */
export type ProjectSource = 'start' | 'added' | 'claude-json' | 'transcript' | 'slug';

export interface Project {
  /** Its folder, which is also its id. For a stranded memory folder: the vanished folder if known, else its own. */
  path: string;
  name: string;
  sources: ProjectSource[];
  memoryFolder: string;
  /** The main repository, else `path`. Projects that differ here and share a default memory folder are unrelated. */
  root: string;
  /** Set for a memory folder that no project uses now. */
  stranded?: {
    /** `gone`: its project is no longer there. `moved`: the project uses another folder. */
    cause: 'gone' | 'moved' | 'unknown';
    formerPath?: string;
  };
}

export interface Discovery {
  disk: Disk;
  /** A disk that is not watched, for walking down unrelated folders. */
  probe: Disk;
  machine: Machine;
  start?: string;
  added: readonly string[];
  transcriptCwd(file: string): string | undefined;
}

/** Several projects can share one slug, so more than one transcript of a folder is asked. */
const MAX_TRANSCRIPTS_ASKED = 200;

/** Every project that Claude Code has been used in, then the memory folders that none of them uses. */
export function discoverProjects({ disk, probe, machine, start, added, transcriptCwd }: Discovery): Project[] {
  const { path } = disk;
  const config = findConfigHome(disk, machine);
  const storesDir = path.join(config.configDir, 'projects');
  const live = new Map<string, Project>();
  const pathsBySlug = new Map<string, string>();

  const note = (folder: string, source: ProjectSource): void => {
    if (!path.isAbsolute(folder)) return;
    pathsBySlug.set(slugOf(folder, machine.platform), folder);
    if (!disk.isFolder(folder)) return;
    const real = disk.realPath(path.resolve(folder));
    let project = live.get(real);
    if (!project) {
      const session = openSession(disk, { ...machine, cwd: real });
      project = {
        path: real,
        name: path.basename(real) || real,
        sources: [],
        memoryFolder: memoryFolder(session),
        root: session.repository?.main ?? real,
      };
      live.set(real, project);
    }
    if (!project.sources.includes(source)) project.sources.push(source);
  };

  if (start) note(start, 'start');
  for (const folder of added) note(folder, 'added');
  for (const folder of Object.keys(readClaudeState(disk, config.stateDir).projects)) note(folder, 'claude-json');
  const stores = disk
    .list(storesDir)
    .map((slug) => ({ slug, store: path.join(storesDir, slug), folder: path.join(storesDir, slug, 'memory') }));
  for (const { store } of stores) {
    const transcripts = disk.list(store).filter((name) => name.endsWith('.jsonl'));
    const folders = transcripts
      .slice(0, MAX_TRANSCRIPTS_ASKED)
      .flatMap((name) => transcriptCwd(path.join(store, name)) ?? []);
    for (const folder of new Set(folders)) note(folder, 'transcript');
  }

  const unused = (): typeof stores => {
    const used = new Set([...live.values()].map((project) => disk.realPath(project.memoryFolder)));
    return stores.filter(
      ({ folder }) => !used.has(disk.realPath(folder)) && listMemoryFiles(disk, folder).names.length > 0,
    );
  };
  for (const { slug } of unused()) {
    // A record of a vanished folder is better evidence than a neighbour whose name happens to encode alike.
    if (!pathsBySlug.has(slug))
      for (const folder of foldersWithSlug(probe, slug, machine.platform)) note(folder, 'slug');
  }

  const stranded = unused().map(({ slug, store, folder }): Project => {
    const witness = (): string | undefined =>
      disk.list(store).flatMap((name) => (name.endsWith('.jsonl') && transcriptCwd(path.join(store, name))) || [])[0];
    // Older releases kept some characters, such as `_`, that the slug now replaces.
    const formerPath = pathsBySlug.get(slug) ?? pathsBySlug.get(slugOf(slug, machine.platform)) ?? witness();
    const cause = formerPath === undefined ? 'unknown' : disk.isFolder(formerPath) ? 'moved' : 'gone';
    const id = cause === 'gone' && formerPath && slugOf(formerPath, machine.platform) === slug ? formerPath : folder;
    return {
      path: id,
      name: formerPath ? path.basename(formerPath) : slug,
      sources: [],
      memoryFolder: folder,
      root: id,
      stranded: { cause, formerPath },
    };
  });
  return [...live.values(), ...stranded];
}
