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
 */
export class RepositoryFiles implements Volume {
  readonly path = path;
  readonly #root: string;
  readonly #files: ReadonlyMap<string, FileSource>;
  readonly #readDisk: Volume['read'];
  readonly #now: number;
  /** By a folder's name in the repository, the names in it. */
  readonly #folders = new Map<string, string[]>([['', []]]);
  readonly #stored = new Map<string, Content | 'too-large'>();
  readonly #wanted = new Set<string>();

  /** `start` is the folder that Claude Code starts in. It is there even if the change is what adds it. */
  constructor(
    root: string,
    start: string,
    files: ReadonlyMap<string, FileSource>,
    readDisk: Volume['read'],
    now: number,
  ) {
    this.#root = root;
    this.#files = files;
    this.#readDisk = readDisk;
    this.#now = now;
    for (const name of files.keys()) this.#enter(name);
    for (const name of ['.git', this.#nameOf(start)]) if (name) this.#namesIn(name);
  }

  item(file: string): Item {
    const name = this.#nameOf(file);
    if (name === undefined) return this.#root.startsWith(path.join(file, path.sep)) ? FOLDER : MISSING;
    const source = this.#files.get(name);
    if (!source) return this.#folders.has(name) ? FOLDER : MISSING;
    if (source.isRepository) return FOLDER;
    if (!source.blob) return nodeVolume.item(file);
    const stored = source.isLink ? this.#fetched(source.blob) : this.#stored.get(source.blob);
    const { text = '', size = 0 } = typeof stored === 'object' ? stored : {};
    if (!source.isLink) return { kind: 'file', stamp: source.blob, size, mtimeMs: this.#now };
    return text ? { kind: 'link', stamp: source.blob, target: text } : MISSING;
  }

  list(folder: string): readonly string[] {
    return this.#folders.get(this.#nameOf(folder) ?? '.git')?.toSorted() ?? [];
  }

  read(file: string, maxBytes: number): Content | ReadProblem {
    const source = this.#files.get(this.#nameOf(file) ?? '');
    if (!source) return 'missing';
    if (!source.blob) return this.#readDisk(file, maxBytes);
    const stored = this.#fetched(source.blob) ?? 'missing';
    return typeof stored === 'object' && stored.size > maxBytes ? 'too-large' : stored;
  }

  /** Asks for a file ahead of the read that would miss it. */
  want(name: string): void {
    const blob = this.#files.get(name)?.blob;
    if (blob) this.#fetched(blob);
  }

  /** Gets what was asked for in vain. False if there was nothing. It fails where the clone lacks some of it. */
  async fetchWanted(): Promise<boolean> {
    if (this.#wanted.size === 0) return false;
    const found = await readStored(this.#root, this.#wanted);
    if (found.size < this.#wanted.size) throw new GitFailure('partial');
    for (const [id, bytes] of found) this.#stored.set(id, bytes ? contentOf(bytes, this.#now) : 'too-large');
    this.#wanted.clear();
    return true;
  }

  #fetched(blob: string): Content | 'too-large' | undefined {
    if (!this.#stored.has(blob)) this.#wanted.add(blob);
    return this.#stored.get(blob);
  }

  /** A path as git names it. Undefined outside the repository. */
  #nameOf(file: string): string | undefined {
    if (file === this.#root) return '';
    const prefix = path.join(this.#root, path.sep);
    return file.startsWith(prefix) ? file.slice(prefix.length).replaceAll(path.sep, '/') : undefined;
  }

  #enter(name: string): void {
    this.#namesIn(parentOf(name)).push(baseNameOf(name));
  }

  #namesIn(folder: string): string[] {
    const known = this.#folders.get(folder);
    if (known) return known;
    this.#enter(folder);
    return this.#folders.set(folder, []).get(folder) as string[];
  }
}
