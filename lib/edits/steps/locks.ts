import { Refusal } from '../../base/refusal';
import type { Entry } from '../../loader/types';
import type { Workspace } from '../../workspace/workspace';

/** Why a file cannot be edited. Each has a message under `locked`. */
export type Lock = 'managed' | 'held' | 'unreadable' | 'encoding';

type Lockable = Pick<Entry, 'path' | 'realPath' | 'layer' | 'outside' | 'content'>;

function isManaged({ disk, machine }: Workspace, realPath: string): boolean {
  return disk.contains(disk.realPath(machine.managedDir), realPath);
}

/** What keeps a file's text from being edited. A file that is not there yet has no text to be wrong. */
export function lockOf(workspace: Workspace, file: Lockable): Lock | undefined {
  if (file.layer === 'managed' || isManaged(workspace, file.realPath)) return 'managed';
  if (workspace.needsConfirmation(file)) return 'held';
  if (!file.content) return workspace.disk.exists(file.path) ? 'unreadable' : undefined;
  return file.content.encoding === 'utf-8' ? undefined : 'encoding';
}

export function assertUnlocked(workspace: Workspace, file: Lockable): void {
  const lock = lockOf(workspace, file);
  if (lock) throw new Refusal(lock === 'managed' || lock === 'held' ? 403 : 409, `locked.${lock}`, { path: file.path });
}

/** Moving or removing a file takes its bytes as they are, so their encoding does not matter. */
export function assertMovable(workspace: Workspace, file: Lockable): void {
  if (lockOf(workspace, file) !== 'encoding') assertUnlocked(workspace, file);
}

/** A repository can make any of its names a link. A plan follows one out of `root` only to a confirmed place. */
export function assertInside(workspace: Workspace, root: string, path: string): void {
  const { disk } = workspace;
  const real = disk.realPath(path);
  if (isManaged(workspace, real)) throw new Refusal(403, 'locked.managed', { path });
  if (!disk.contains(disk.realPath(root), real) && workspace.needsConfirmation({ outside: real }))
    throw new Refusal(403, 'refused.leadsOutside', { path, real });
}
