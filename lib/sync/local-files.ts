import type { Content } from '../base/content';
import { groupBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { inSlices } from '../base/slices';
import { historyRecordOf } from '../history/versions';
import type { Machine } from '../loader/machine';
import { listMemoryFiles } from '../loader/memory-files';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import { isSafeName, MAX_DEPTH, USER_FOLDER } from './layout';
import type { Place } from './places';
import { blobOf } from './repository';
import type { Held } from './state';

/** Some file systems keep times to two seconds, so a file this fresh can change again and keep its stamp. */
const SETTLED_MS = 2000;

export interface LocalFile {
  path: string;
  content: Content;
  blob: string;
}

export interface LocalFiles {
  /** By name in composed Unicode. */
  files: Map<string, LocalFile>;
  /** What is there but cannot travel, by the name of the file or folder. It neither counts as deleted nor is replaced. */
  stuck: Map<string, Pick<Held, 'path' | 'reason'>>;
  /** A file that is too large to be read, or lies too deep to travel. A note that seems gone may be in it. */
  unread?: string;
}

function listingOf(disk: Disk, { remote, folder }: Place) {
  const isUser = remote === USER_FOLDER;
  const [listed, prefix] = isUser ? [disk.child(folder, 'rules'), 'rules/'] : [folder, ''];
  const { names, passedOver, overflow } = listMemoryFiles(disk, listed);
  const own = isUser && disk.volume.item(disk.child(folder, 'CLAUDE.md')).kind !== 'missing' ? ['CLAUDE.md'] : [];
  // A link to a drive that is not there leaves no folder, and no deletion either.
  const isLink = disk.volume.item(listed).kind === 'link';
  const closed = overflow || isLink ? [''] : passedOver.map(({ name }) => name);
  return {
    overflow,
    names: [...own, ...(overflow || isLink ? [] : names.map((name) => prefix + name))],
    closed: closed.map((name) => (prefix + name).replace(/\/$/, '')),
  };
}

/** Changes with any file of a place, and with their dates in the history. Undefined if one is too fresh to tell. */
export function stampOf({ disk, store }: Environment, place: Place): string | undefined {
  const { names } = listingOf(disk, place);
  const paths = names.map((name) => disk.path.join(place.folder, name));
  const items = paths.map((path) => disk.volume.item(path));
  if (items.some((item) => item.kind === 'file' && Date.now() - (item.changedMs ?? item.mtimeMs) < SETTLED_MS))
    return undefined;
  const records = [...new Set(paths.map((path) => disk.path.dirname(path)))].map((folder) =>
    disk.volume.item(disk.realPath(disk.path.join(store.dataDir, historyRecordOf(folder).file))),
  );
  return hashOf([...names, ...[...items, ...records].map(({ stamp }) => stamp)].join('\0'));
}

export async function readLocalFiles(disk: Disk, machine: Machine, place: Place): Promise<LocalFiles> {
  const { names, closed, overflow } = listingOf(disk, place);
  const pathOf = (name: string): string => disk.path.join(place.folder, name);
  const local: LocalFiles = { files: new Map(), stuck: new Map() };
  for (const name of closed)
    local.stuck.set(name.normalize('NFC'), {
      path: pathOf(name),
      reason: overflow ? 'not-checked' : disk.volume.item(pathOf(name)).kind === 'link' ? 'link' : 'unreadable',
    });
  const spellings = groupBy(names, (name) => name.normalize('NFC'));
  await inSlices(spellings, ([name, [written, double]]) => {
    const path = pathOf(written);
    const hold = (reason: Held['reason']) => local.stuck.set(name, { path, reason });
    if (double) return hold('name-clash');
    if (name.split('/').length > MAX_DEPTH) local.unread = path;
    if (!isSafeName(place.remote, name, machine.platform)) return hold('name');
    if (disk.volume.item(path).kind === 'link') return hold('link');
    const content = disk.read(path);
    if (content === 'too-large') local.unread = path;
    if (typeof content === 'string') return hold('unreadable');
    // In any other encoding a secret would go unseen.
    if (content.encoding !== 'utf-8') return hold('encoding');
    return local.files.set(name, { path, content, blob: blobOf(content.text) });
  });
  return local;
}

/** Whether a name is stuck, or lies in a folder that is. */
export function isStuck({ stuck }: LocalFiles, name: string): boolean {
  if (stuck.size === 0) return false;
  return stuck.has('') || name.split('/').some((_, at, parts) => stuck.has(parts.slice(0, at + 1).join('/')));
}

/** Whether a new file can be made at `path` without following a link or meeting something else in its way. */
export function isFreeFor(disk: Disk, { folder }: Place, path: string): boolean {
  const between = disk.ancestors(disk.path.dirname(path)).filter((each) => disk.contains(folder, each));
  return (
    disk.realPath(path) === path &&
    !disk.isFolder(path) &&
    between.every((each) => disk.isFolder(each) || disk.volume.item(each).kind === 'missing')
  );
}
