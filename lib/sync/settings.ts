import os from 'node:os';
import * as z from 'zod';
import type { RecordType } from '../store/records';

export const MAX_MACHINE_NAME = 60;

export const syncSettingsSchema = z.object({
  /** Without one, Memoscope uses no network. */
  remote: z.string().max(4096).optional(),
  /** Claude Code's folder when the remote was set. Another profile's memory must not mix with that one's. */
  configDir: z.string().optional(),
  /** What the other machines call this one. By default, its host name. */
  machine: z.string().trim().min(1).max(MAX_MACHINE_NAME).optional(),
  /** Whether the user's `CLAUDE.md` and rules travel too. */
  user: z.boolean().default(false),
  /** Whether the hooks sync when a conversation starts and ends. */
  automatic: z.boolean().default(false),
  /** The projects that stay on this machine, each by all its names, since any one can change. */
  excluded: z.array(z.string()).default([]),
  /** The projects that people have told to sync, although it was in doubt whose their memory is. */
  unpaused: z.array(z.string()).default([]),
  /** By identity: the folder of the clone that syncs, where there are several. */
  clones: z.record(z.string(), z.string()).default({}),
});
export type SyncSettings = z.output<typeof syncSettingsSchema>;

export const SYNC_SETTINGS: RecordType<SyncSettings> = { file: 'sync.json', format: 1, schema: syncSettingsSchema };

const hostName = (): string => os.hostname().replace(/\.local$/, '');

export const machineName = ({ machine }: SyncSettings): string => machine ?? hostName().slice(0, MAX_MACHINE_NAME);
