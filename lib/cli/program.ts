import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../base/refusal';
import { CLAUDE_CODE_VERSION } from '../loader/types';
import { registerAudit } from './commands/audit';
import { registerCheck } from './commands/check';
import { registerConnect } from './commands/connect';
import { registerCost } from './commands/cost';
import { registerDashboard } from './commands/dashboard';
import { registerHistory } from './commands/history';
import { registerIdentity } from './commands/identity';
import { registerInbox } from './commands/inbox';
import { registerInventory } from './commands/inventory';
import { registerRepair } from './commands/repair';
import { registerResolve } from './commands/resolve';
import { registerSync } from './commands/sync';
import { registerTidy } from './commands/tidy';
import { registerVerify } from './commands/verify';
import { addSharedFlags, t } from './options';
import { printable, remark } from './output';

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : 2),
);

const program = new Command('memoscope')
  .description(t('cli.about', { version: CLAUDE_CODE_VERSION }))
  .version(manifest.version)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
addSharedFlags(program);
for (const register of [
  registerDashboard,
  registerResolve,
  registerCost,
  registerInventory,
  registerAudit,
  registerRepair,
  registerTidy,
  registerInbox,
  registerIdentity,
  registerHistory,
  registerVerify,
  registerConnect,
  registerSync,
  registerCheck,
]) {
  register(program);
}

program.parseAsync().catch((error) => {
  if (error instanceof Refusal) remark(`memoscope: ${printable(t(error.id, error.values))}`);
  else if (!(error instanceof CommanderError))
    remark(`memoscope: ${printable(t('error.unexpected', { detail: String(error) }))}`);
  if (process.env.MEMOSCOPE_DEBUG) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
