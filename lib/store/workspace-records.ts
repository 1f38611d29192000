import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import type { Workspace } from '../server/workspace';
import { type RecordType, readRecord, updateRecord } from './records';

export function recordOf<T>({ disk, options }: Workspace, type: RecordType<T>): T {
  return readRecord(disk, options.dataDir, type);
}

export async function changeRecord<T>(
  workspace: Workspace,
  type: RecordType<T>,
  change: (value: T) => T,
): Promise<void> {
  workspace.touched([await updateRecord(workspace.options.dataDir, type, change)]);
}

export function removeRecord(workspace: Workspace, type: Pick<RecordType<unknown>, 'file'>): void {
  const file = path.join(workspace.options.dataDir, type.file);
  fs.rmSync(file, { force: true });
  workspace.touched([file]);
}

/** The ids of the records in one folder of the data folder, in sorted order. */
export function recordIds({ disk, options }: Workspace, folder: string): string[] {
  return disk.list(path.join(options.dataDir, folder)).flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? []);
}

/** Takes in what another process has written to a folder of records, without waiting for the watcher. */
export function rereadRecords({ disk, volume, options }: Workspace, folder: string): void {
  for (const each of disk.ancestors(disk.realPath(path.join(options.dataDir, folder))).slice(-3)) volume.recheck(each);
}

let lastTime = 0;

/** An id that sorts by time and can be typed. */
export function newId(now: number): string {
  lastTime = Math.max(now, lastTime + 1);
  const digits = new Date(lastTime).toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8)}-${randomBytes(2).toString('hex')}`;
}

export const idInput = z.string().regex(/^[\w-]{1,64}$/);
