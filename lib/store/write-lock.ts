import path from 'node:path';
import type { Workspace } from '../server/workspace';
import { withLock } from './lock';
import { dataFolder } from './records';

/** Plans, the history and its stored texts change only under this lock, which the CLI and a dashboard share. */
export function withWriteLock<T>({ options }: Workspace, work: () => T | Promise<T>): Promise<T> {
  return withLock(path.join(dataFolder(options.dataDir), 'write'), work);
}
