import getPort, { portNumbers } from 'get-port';
import { Refusal } from '../base/refusal';
import { findConfigHome } from '../loader/settings';
import type { Environment } from '../store/environment';
import { ensureToken } from '../store/token';
import { pollingTest } from '../system/disk/polling';
import { Watcher } from '../system/disk/watcher';
import type { Workspace } from '../workspace/workspace';
import { setBridge } from './bridge';
import { Guard } from './guard';
import { listen } from './next-server';
import { createBridge } from './pages';

const DEFAULT_PORT = 4477;
const HOST = '127.0.0.1';

/** A port that was asked for is used or refused. The default one gives way to the next that is free. */
async function choosePort(wanted: number | undefined): Promise<number> {
  const port = await getPort({ host: HOST, port: wanted ?? portNumbers(DEFAULT_PORT, DEFAULT_PORT + 50) });
  if (wanted && port !== wanted) throw new Refusal(409, 'error.portBusy', { port: String(wanted) });
  return port;
}

/** Claude Code's folder and Memoscope's, which hold most of the files and which nobody renames. */
function ownFolders({ disk, machine, store }: Environment): string[] {
  return [findConfigHome(disk, machine).configDir, store.dataDir].map((folder) => disk.realPath(folder));
}

/** Starts the server in this process. `pages` is the folder of Next's build. The address has the token in it. */
export async function serve(workspace: Workspace, pages: string, options: { port?: number; demo: boolean }) {
  const [port, token] = await Promise.all([choosePort(options.port), ensureToken(workspace.store.dataDir)]);
  workspace.watcher = new Watcher(workspace.volume, () => workspace.announceChange(), {
    isPolled: pollingTest(workspace.machine, ownFolders(workspace)),
  });
  const bridge = createBridge(workspace, new Guard(token, port), options.demo);
  setBridge(bridge);
  // The address is all that the dashboard prints, and Next has things of its own to announce.
  console.log = () => undefined;
  const loadPages = await listen(bridge, pages, { hostname: HOST, port });
  // One fault in the background must not take every open page down.
  process.on('uncaughtException', console.error);
  return { address: `http://${HOST}:${port}/?token=${token}`, loadPages };
}
