// When Memoscope first looked, in all and at each project. What was there by then is not new.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { projectKey } from '../store/ids';
import { dataFolder, recordsIn } from '../store/records';
import type { Store } from '../store/store';
import { writeWholeSync } from '../system/files';

const FOLDER = 'first-sight';
const schema = z.object({ at: z.number().optional() });

const recordOf = (project?: string) =>
  recordsIn(FOLDER, 1, schema)(project === undefined ? 'all' : projectKey(project));

/** By the system's clock, since it is compared with the times of files. Infinity before the first look. */
export function firstSight(store: Store, project?: string): number {
  return store.read(recordOf(project)).at ?? Number.POSITIVE_INFINITY;
}

const isPast = (at = Number.POSITIVE_INFINITY): boolean => at <= Date.now();

/**
 * It takes no lock and does not wait for the disk, which a thousand projects would feel. A lost one is written again,
 * and so is one that lies in the future, where a wrong clock put it.
 */
export function noteFirstSight(store: Store, project: string, at: number): void {
  for (const each of [undefined, project]) {
    if (isPast(firstSight(store, each)) || isPast(store.inspectAfresh(recordOf(each)).value.at)) continue;
    const file = path.join(store.dataDir, recordOf(each).file);
    dataFolder(store.dataDir, FOLDER);
    writeWholeSync(file, `${JSON.stringify({ format: 1, at })}\n`);
    store.touched([file], { quietly: true });
  }
}

/** Whether a file or folder was made after a first look, or with `orMoved` also put there or edited since. */
export function cameAfter(file: string, seenAt: number, { orMoved = false } = {}): boolean {
  const stats = Number.isFinite(seenAt) ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
  return stats !== undefined && (!isPast(seenAt) || ((!orMoved && stats.birthtimeMs) || stats.ctimeMs) > seenAt);
}
