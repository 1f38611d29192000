import path from 'node:path';
import * as z from 'zod';
import { planTitle } from '../history/applied-plans';
import { type Lock, withLock } from '../store/lock';
import { recordsIn } from '../store/records';
import type { Store } from '../store/store';
import { blobInput, SYNC_FOLDER } from './repository';

const conflict = z.object({
  path: z.string(),
  project: z.string().optional(),
  /** The folder in the remote, and the other side's name and text there. */
  place: z.string(),
  name: z.string(),
  theirs: blobInput,
  base: blobInput.optional(),
  machine: z.string(),
});
export type Conflict = z.output<typeof conflict>;

const REASONS = [
  'secret',
  'forbidden',
  'config',
  'slow-pattern',
  'not-checked',
  'markers',
  'name-clash',
  'name',
  'link',
  'encoding',
  'unreadable',
] as const;

/** A file that does not travel. One of the remote's has its path there. */
const held = z.object({
  path: z.string(),
  project: z.string().optional(),
  side: z.enum(['here', 'remote']),
  reason: z.enum(REASONS),
  /** The pattern that was too slow, or the file that was not read to its end. */
  detail: z.string().optional(),
});
export type Held = z.output<typeof held>;

/** A local folder that may have lost text by accident, with the first few of the files at stake. */
const emptied = z.object({
  folder: z.string(),
  count: z.number(),
  revived: z.number().default(0),
  names: z.array(z.string()).default([]),
});

/** A project that does not sync until it is clear whose its memory is. Each reason has a message under `sync.paused`. */
const paused = z.object({ project: z.string(), name: z.string(), why: z.enum(['stranded', 'inherited', 'starter']) });
export type Paused = z.output<typeof paused>;

const pendingSchema = z.object({
  conflicts: z.array(conflict).default([]),
  held: z.array(held).default([]),
  emptied: z.array(emptied).default([]),
  paused: z.array(paused).default([]),
  /** The remote's projects that this machine lacks. */
  waiting: z.array(z.object({ id: z.string(), files: z.number() })).default([]),
});
/** What a sync leaves for people to look at. */
export type Pending = z.output<typeof pendingSchema>;

const lastSyncSchema = pendingSchema.extend({
  /** Missing until people have confirmed a sync with this remote. */
  at: z.number().optional(),
  /** The hash of its address. */
  remote: z.string().optional(),
  received: z.number().default(0),
  sent: z.number().default(0),
  notes: z.array(planTitle).default([]),
  /** Why a later try did not get through. */
  failure: planTitle.extend({ at: z.number() }).optional(),
});

export const LAST_SYNC = recordsIn(SYNC_FOLDER, 1, lastSyncSchema)('last-run');

const MENDABLE: readonly Held['reason'][] = ['secret', 'forbidden', 'config', 'slow-pattern', 'not-checked', 'markers'];

/** How many things need a decision. A file that merely cannot travel, such as a link, needs none. */
export function decisionsIn({ conflicts, held: files, emptied: folders, paused: projects }: Pending): number {
  const mendable = files.filter(
    ({ side, reason }) => reason === 'name-clash' || (side === 'here' && MENDABLE.includes(reason)),
  );
  return conflicts.length + mendable.length + folders.length + projects.length;
}

/** One sync at a time, whether a command, a dashboard or a hook starts it. */
export const withSyncLock = <T>(store: Store, work: (lock: Lock) => Promise<T>): Promise<T> =>
  withLock(path.join(store.dataDir, SYNC_FOLDER, 'run'), work);
