import { Programs } from './programs/find-program';
import type { Host } from './programs/host';
import { type ProgramStart, startProgram } from './programs/start-program';

const WINDOWS_OPENER = ['rundll32.exe', 'url.dll,FileProtocolHandler'];

function openersOf({ platform, env }: Host): string[][] {
  if (platform === 'win32') return [WINDOWS_OPENER];
  if (platform === 'darwin') return [['open']];
  return env.WSL_DISTRO_NAME ? [['wslview'], WINDOWS_OPENER, ['xdg-open']] : [['xdg-open']];
}

/** How to open an address in the user's browser, if the system has a program for it outside the checkout. */
export function browserCommand(host: Host, address: string, project: string): ProgramStart | undefined {
  const programs = new Programs(host, [project]);
  for (const [name = '', ...args] of openersOf(host)) {
    const program = programs.find(name);
    if (program)
      return { program, args: [...args, address], cwd: host.home, env: programs.env, stdio: 'ignore', detached: true };
  }
  return undefined;
}

/** Opens an address if it can, and says nothing if it cannot. */
export function openInBrowser(host: Host, address: string, project: string): void {
  const command = browserCommand(host, address, project);
  if (command) startProgram(command).on('error', () => undefined);
}
