import { isDeepStrictEqual } from 'node:util';
import type { Discovery } from './project';

/** One folder under `CONFIG/projects`. */
export interface SlugFolder {
  slug: string;
  /** Its memory folder, which need not exist. */
  folder: string;
  /** The folders that its conversations started in. */
  startFolders: string[];
}

/** Projects whose names are not in ASCII often share a slug, so many of its transcripts are asked. */
function transcriptsToAsk(slug: string): number {
  return slug.slice(3).includes('--') ? 200 : 10;
}

/** Every store, with what its transcripts say about where it comes from. */
export function listSlugFolders({ disk, transcriptCwd }: Discovery, configDir: string): SlugFolder[] {
  const storesDir = disk.path.join(configDir, 'projects');
  const cwdOf = (file: string): string[] => {
    const cwd = transcriptCwd(file);
    // Only a transcript that has not named its folder yet is followed as it grows.
    if (cwd === undefined) disk.locate(file);
    return cwd !== undefined && disk.path.isAbsolute(cwd) ? [cwd] : [];
  };
  return disk.list(storesDir).map((slug) => {
    const store = disk.path.join(storesDir, slug);
    const read = (): SlugFolder => {
      const transcripts = disk.list(store).filter((name) => name.endsWith('.jsonl'));
      const asked = transcripts.slice(0, transcriptsToAsk(slug)).map((name) => disk.path.join(store, name));
      return { slug, folder: disk.path.join(store, 'memory'), startFolders: [...new Set(asked.flatMap(cwdOf))] };
    };
    return disk.memo(`store\0${store}`, read, isDeepStrictEqual);
  });
}
