import { Refusal } from '../../base/refusal';
import type { Entry } from '../../loader/types';
import type { MemoryFolder } from '../../projects/memory-folder';
import { needsConfirmation } from '../../store/chosen-folders';
import type { Environment } from '../../store/environment';
import type { Disk } from '../../system/disk/disk';

/** Why a file cannot be edited. Each has a message under `locked`. */
type Lock = 'managed' | 'held' | 'unreadable' | 'encoding';

type Lockable = Pick<Entry, 'path' | 'realPath' | 'layer' | 'outside' | 'content'>;

function isManaged({ disk, machine }: Environment, realPath: string): boolean {
  return disk.contains(disk.realPath(machine.managedDir), realPath);
}

/** What keeps a file's text from being edited. A file that is not there yet has no text to be wrong. */
export function lockOf(environment: Environment, file: Lockable): Lock | undefined {
  if (file.layer === 'managed' || isManaged(environment, file.realPath)) return 'managed';
  if (needsConfirmation(environment.store, file)) return 'held';
  if (!file.content) return environment.disk.exists(file.path) ? 'unreadable' : undefined;
  return file.content.encoding === 'utf-8' ? undefined : 'encoding';
}

export function assertUnlocked(environment: Environment, file: Lockable): void {
  const lock = lockOf(environment, file);
  if (lock) throw new Refusal(lock === 'managed' || lock === 'held' ? 403 : 409, `locked.${lock}`, { path: file.path });
}

/** Moving or removing a file takes its bytes as they are, so their encoding does not matter. */
export function assertMovable(environment: Environment, file: Lockable): void {
  if (lockOf(environment, file) !== 'encoding') assertUnlocked(environment, file);
}

/** A repository can make any of its names a link. A plan follows one out of `root` only to a confirmed place. */
export function assertInside(environment: Environment, root: string, path: string): void {
  const { disk } = environment;
  const real = disk.realPath(path);
  if (isManaged(environment, real)) throw new Refusal(403, 'locked.managed', { path });
  if (!disk.contains(disk.realPath(root), real) && needsConfirmation(environment.store, { outside: real }))
    throw new Refusal(403, 'refused.leadsOutside', { path, real });
}

/** Linked subfolders of a memory folder are not listed, so a note put there would vanish from view. */
export function assertInFolder(disk: Disk, { folder }: MemoryFolder, path: string): void {
  const real = disk.realPath(path);
  if (!disk.contains(disk.realPath(folder), real)) throw new Refusal(403, 'refused.leadsOutside', { path, real });
}
