import type { Occasion } from '../connection/start-refresh';
import type { HookCall } from './call';

/** Has the caches brought up to date in the background. A hook's answer never depends on that succeeding. */
export async function refresh({ machine, dataDir, cwd, disk }: HookCall, occasion: Occasion): Promise<void> {
  if (!disk.isFolder(cwd)) return;
  const { startRefresh } = await import('../connection/start-refresh');
  const copy = { node: process.execPath, script: process.argv[1] ?? '', dataDir, managedDir: machine.managedDir };
  try {
    startRefresh(copy, cwd, occasion, machine.env);
  } catch {
    // The data folder cannot be written, which Settings reports.
  }
}
