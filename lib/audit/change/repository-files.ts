import path from 'node:path';
import type { Content } from '../../base/content';
import { baseNameOf, parentOf } from '../../base/slash-paths';
import { contentOf, nodeVolume } from '../../system/disk/node-volume';
import { type Item, MISSING, type ReadProblem, type Volume } from '../../system/disk/volume';
import { readStored } from '../../system/git/blobs';
import { GitFailure } from '../../system/git/run-git';

/** Where one file's bytes are. Without `blob`, they are on the disk. */
export interface FileSource {
  blob?: string;
  isLink?: boolean;
  isRepository: boolean;
}

type Sources = ReadonlyMap<string, FileSource>;

const FOLDER: Item = { kind: 'folder', stamp: 'folder' };

/** Reads each file of the disk once for both sides of a change, so that what is unchanged is parsed once too. */
export function sharedReader(now: number): Volume['read'] {
  const known = new Map<string, Content | ReadProblem>();
  return (file, maxBytes) => {
    let read = known.get(file);
    if (!read) {
      const content = nodeVolume.read(file, maxBytes);
      // A file's time says when it was checked out, which differs between a laptop and CI.
      read = typeof content === 'string' ? content : { ...content, mtimeMs: now };
      known.set(file, read);
    }
    return read;
  };
}

/**
 * A machine that holds nothing but one state of a repository: no home, no policy, no ignored file. The loader reads
 * without waiting, so a file whose bytes git has not yet been asked for is noted, and `fetchWanted` gets it.
 * `start` is the folder that Claude Code starts in. It is there even if the change is what adds it.
 */
export function repositoryFiles(root: string, start: string, files: Sources, readDisk: Volume['read'], now: number) {
  /** By a folder's name in the repository, the names in it. */
  const folders = new Map<string, string[]>([['', []]]);
  const blobs = new Map<string, Content | 'too-large'>();
  const wanted = new Set<string>();
  const prefix = path.join(root, path.sep);

  /** A path as git names it. Undefined outside the repository. */
  function nameOf(file: string): string | undefined {
    if (file === root) return '';
    return file.startsWith(prefix) ? file.slice(prefix.length).replaceAll(path.sep, '/') : undefined;
  }

  function fetched(blob: string): Content | 'too-large' | undefined {
    if (!blobs.has(blob)) wanted.add(blob);
    return blobs.get(blob);
  }

  const enter = (name: string) => namesIn(parentOf(name)).push(baseNameOf(name));
  function namesIn(folder: string): string[] {
    const known = folders.get(folder);
    if (known) return known;
    enter(folder);
    return folders.set(folder, []).get(folder) as string[];
  }
  for (const name of files.keys()) enter(name);
  for (const name of ['.git', nameOf(start)]) if (name) namesIn(name);

  return {
    path,

    item(file: string): Item {
      const name = nameOf(file);
      if (name === undefined) return root.startsWith(path.join(file, path.sep)) ? FOLDER : MISSING;
      const source = files.get(name);
      if (!source) return folders.has(name) ? FOLDER : MISSING;
      if (source.isRepository) return FOLDER;
      if (!source.blob) return nodeVolume.item(file);
      const stored = source.isLink ? fetched(source.blob) : blobs.get(source.blob);
      const { text = '', size = 0 } = typeof stored === 'object' ? stored : {};
      if (!source.isLink) return { kind: 'file', stamp: source.blob, size, mtimeMs: now };
      return text ? { kind: 'link', stamp: source.blob, target: text } : MISSING;
    },

    list: (folder: string): readonly string[] => folders.get(nameOf(folder) ?? '.git')?.toSorted() ?? [],

    read(file: string, maxBytes: number): Content | ReadProblem {
      const source = files.get(nameOf(file) ?? '');
      if (!source) return 'missing';
      if (!source.blob) return readDisk(file, maxBytes);
      const stored = fetched(source.blob) ?? 'missing';
      return typeof stored === 'object' && stored.size > maxBytes ? 'too-large' : stored;
    },

    /** Asks for a blob ahead of the read that would miss it. */
    want: fetched,

    /** Gets what was asked for in vain. False if there was nothing. It fails where the clone lacks some of it. */
    async fetchWanted(): Promise<boolean> {
      if (wanted.size === 0) return false;
      const found = await readStored(root, wanted);
      if (found.size < wanted.size) throw new GitFailure('partial');
      for (const [id, bytes] of found) blobs.set(id, bytes ? contentOf(bytes, now) : 'too-large');
      wanted.clear();
      return true;
    },
  };
}
