import { hookCache } from '../connection/hook-cache';
import type { HookSite } from './call';

export interface MemoryMap {
  /** Real paths of files and folders. `outside` is set where a repository points out of itself. */
  places: { path: string; outside?: string }[];
  /** The subfolders whose instruction files were followed. */
  nestedFolders: string[];
  stamps: [file: string, stamp: string][];
  listings: [folder: string, names: string][];
}

export function mapCache({ dataDir, cwd, machine }: HookSite) {
  const variables = Object.entries(machine.env).filter(([name]) =>
    /^CLAUDE_.*(?:MEMORY|CONFIG_DIR|DIR_NAME)/.test(name),
  );
  const subject = JSON.stringify([cwd, machine.home, machine.managedDir, variables.sort()]);
  return hookCache<MemoryMap>(dataDir, 'memory', subject);
}
