import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../../base/hash';
import { inSlices } from '../../base/slices';
import { BlobReader, MAX_SOURCE_BYTES } from '../../system/git/blobs';
import { readTip } from '../../system/git/commits';
import { type ListedFile, listCheckout, listStaged, listTree } from '../../system/git/files';
import type { Tip } from './load-history';

/** A larger file holds data, and no settings. */
export const MAX_SETTINGS_BYTES = 600_000;

export interface PresentFile {
  path: string;
  /** The id of its content where git holds that, or else a stamp that changes with it. */
  version: string;
  /** `git` for a file that is not on the disk. Links and repositories have no content. */
  contentIn?: 'disk' | 'git';
  isRepository: boolean;
  /** Set on a file on the disk that git does not track. */
  isUntracked?: boolean;
  /** Set where it is read from git, which holds a link as the text of its target. */
  isLink?: boolean;
  /** Set where it is on the disk, and too large to be read. */
  isTooLarge?: boolean;
  /** Set where it is on the disk, and larger than `MAX_SETTINGS_BYTES`. */
  isBulky?: boolean;
}

/** The files that a repository has now, uncommitted changes included, or those of one commit. */
export interface Checkout {
  root: string;
  tip: Tip;
  /** Whether the disk has a say. It has none about another commit. */
  isLive: boolean;
  files: ReadonlyMap<string, PresentFile>;
  blobs: BlobReader;
}

function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    // A file stands where its folder was, or the folder is closed to us.
    return undefined;
  }
}

function onDisk(root: string, { path: name, blob, noted, isRepository }: ListedFile): PresentFile | undefined {
  const stat = statOf(`${root}/${name}`);
  if (!stat) return undefined;
  if (!stat.isFile()) return { path: name, version: blob ?? name, isRepository };
  const isUnchanged = noted?.size === stat.size && Math.abs(noted.mtimeMs - stat.mtimeMs) < 0.01;
  const version = isUnchanged && blob ? blob : `${name} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`;
  const content = stat.size <= MAX_SOURCE_BYTES ? ({ contentIn: 'disk' } as const) : { isTooLarge: true };
  return { path: name, version, ...content, isRepository, isUntracked: !blob, isBulky: stat.size > MAX_SETTINGS_BYTES };
}

/** Which files of a repository are meant: those on the disk, those that are staged, or those of a commit. */
type FileState = 'live' | 'staged' | { commit: string };

export async function filesIn(root: string, state: FileState): Promise<Map<string, PresentFile>> {
  const list =
    state === 'live' ? listCheckout(root) : state === 'staged' ? listStaged(root) : listTree(root, state.commit);
  const files = new Map<string, PresentFile>();
  await inSlices(await list, (listed) => {
    const { path: name, blob = '', isRepository, isLink, isSparse } = listed;
    const contentIn = isRepository ? undefined : 'git';
    const inGit: PresentFile = { path: name, version: blob, contentIn, isRepository, isLink };
    const own = typeof state === 'string' && !isSparse ? onDisk(root, listed) : inGit;
    // The disk gives an unchanged file faster than git does.
    const file = state === 'staged' && !(own?.contentIn && own.version === blob) ? inGit : own;
    if (file) files.set(name, file);
  });
  return files;
}

/** Undefined before the first commit. Throws a `GitFailure`. */
export async function openCheckout(root: string, state: FileState = 'live'): Promise<Checkout | undefined> {
  const revision = typeof state === 'string' ? undefined : state.commit;
  const [tip, files] = await Promise.all([readTip(root, revision), filesIn(root, state)]);
  if (!tip) return undefined;
  return { root, tip, isLive: state === 'live', files, blobs: new BlobReader(root) };
}

/** What `read` makes of a present file. Undefined where it cannot be read. */
export async function readPresent<T>({ root, blobs }: Checkout, file: PresentFile, read: (bytes: Buffer) => T) {
  if (file.contentIn !== 'disk') return file.contentIn && blobs.ask(file.version, read);
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(path.join(root, file.path));
  } catch {
    return undefined;
  }
  return read(bytes);
}

/** Whether something is at a path, even an ignored file or an empty folder, or behind a link. */
export const isOnDisk = ({ root, isLive }: Checkout, name: string): boolean =>
  isLive && fs.existsSync(path.join(root, name));

/** Whether a link or a submodule has the place of the path or of a folder above it. Git knows nothing of what it holds. */
export function isBehindLink({ files }: Checkout, name: string): boolean {
  const parts = name.split('/');
  return parts.some((_, at) => files.has(parts.slice(0, at + 1).join('/')));
}

export const MAX_REPOSITORIES = 30;

/** The checkouts at `roots` and the submodules in them, the innermost first. Throws a `GitFailure`. */
export async function openCheckouts(roots: readonly string[]): Promise<Checkout[]> {
  const checkouts: Checkout[] = [];
  const waiting = new Set(roots);
  for (const root of waiting) {
    const checkout = checkouts.length < MAX_REPOSITORIES ? await openCheckout(root) : undefined;
    if (!checkout) continue;
    checkouts.unshift(checkout);
    for (const { path: name, version, isRepository } of checkout.files.values()) {
      // A clone or worktree that merely lies inside has no commit in this repository, and is no part of it.
      if (isRepository && version !== name && isOnDisk(checkout, `${name}/.git`)) waiting.add(path.join(root, name));
    }
  }
  return checkouts;
}

/** Changes with any of the files, and with whether git tracks it. */
export const stampOfFiles = (files: Checkout['files']): string =>
  hashOf(
    Array.from(files.values(), ({ path: name, version, isUntracked }) => `${name}${version}${isUntracked}`).join('\0'),
  );
