import fs from 'node:fs';
import path from 'node:path';
import { Programs } from '../system/programs/find-program';
import type { WorkspaceOptions } from '../workspace/workspace';
import type { Installation } from './command';

/**
 * The running Node, under its name on PATH if it has one: Homebrew and others keep that name through an upgrade, and
 * remove the real file. fnm's name is the opposite, and lasts only as long as one terminal.
 */
function lastingNode({ machine, cwd }: WorkspaceOptions): string {
  const named = new Programs(machine, [cwd]).find('node');
  const isSame = named && fs.realpathSync(named) === fs.realpathSync(process.execPath);
  return isSame && !named.includes('fnm_multishells') ? named : process.execPath;
}

/** How Claude Code is to start this copy of Memoscope, be it a clone or an installed package. */
export function thisCopy(options: WorkspaceOptions): Installation {
  return {
    node: lastingNode(options),
    // This code is bundled into `dist`.
    script: path.join(import.meta.dirname, 'cli.js'),
    dataDir: options.dataDir,
    managedDir: options.machine.managedDir,
  };
}
