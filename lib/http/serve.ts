import net from 'node:net';
import { setTimeout } from 'node:timers/promises';
import getPort, { portNumbers } from 'get-port';
import { Refusal } from '../base/refusal';
import { findConfigHome } from '../loader/settings';
import { ensureToken } from '../store/token';
import { pollingTest } from '../system/disk/polling';
import { Watcher } from '../system/disk/watcher';
import type { Workspace } from '../workspace/workspace';
import { setBridge } from './bridge';
import { Guard } from './guard';
import { createBridge } from './pages';

export const DEFAULT_PORT = 4477;
const HOST = '127.0.0.1';

/** A port that was asked for is used or refused. The default one gives way to the next that is free. */
async function choosePort(wanted: number | undefined): Promise<number> {
  const port = await getPort({ host: HOST, port: wanted ?? portNumbers(DEFAULT_PORT, DEFAULT_PORT + 50) });
  if (wanted && port !== wanted) throw new Refusal(409, 'error.portBusy', { port: String(wanted) });
  return port;
}

function isListening(port: number): Promise<boolean> {
  return new Promise((done) => {
    const socket = net.connect(port, HOST, () => done(socket.destroy().destroyed));
    socket.on('error', () => done(false));
  });
}

/** Claude Code's folder and Memoscope's, which hold most of the files and which nobody renames. */
function ownFolders({ disk, machine, options }: Workspace): string[] {
  return [findConfigHome(disk, machine).configDir, options.dataDir].map((folder) => disk.realPath(folder));
}

/** Starts the pages' server, whose entry is `server`, in this process. Returns the address with its token. */
export async function serve(workspace: Workspace, server: URL, options: { port?: number; demo: boolean }) {
  const [port, token] = await Promise.all([choosePort(options.port), ensureToken(workspace.options.dataDir)]);
  workspace.watcher = new Watcher(workspace.volume, () => workspace.events.emit('change'), {
    isPolled: pollingTest(workspace.machine, ownFolders(workspace)),
    isHeld: true,
  });
  setBridge(createBridge(workspace, new Guard(token, port), options.demo));
  Object.assign(process.env, {
    HOSTNAME: HOST,
    PORT: String(port),
    // Otherwise Ctrl-C waits for open event streams.
    NEXT_MANUAL_SIG_HANDLE: '1',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  // Next announces an address of its own, which lacks the token.
  console.log = () => undefined;
  await import(server.href);
  while (!(await isListening(port))) await setTimeout(5);
  return `http://${HOST}:${port}/?token=${token}`;
}
