import type { Command } from 'commander';
import { t } from '../options';

const run = () => import('../run/history');

export function registerHistory(program: Command): void {
  program
    .command('snapshot')
    .description(t('cli.snapshot'))
    .option('--all', t('cli.all'))
    .option('--name <name>', t('cli.snapshotName'))
    .option('--list', t('cli.snapshotList'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await run()).runSnapshot(flags, command));
  program
    .command('diff')
    .description(t('cli.diff'))
    .argument('[snapshot]', t('cli.snapshotId'))
    .action(async (snapshot, _, command) => (await run()).runDiff(snapshot, command));
  program
    .command('restore')
    .description(t('cli.restore'))
    .argument('<snapshot>', t('cli.snapshotId'))
    .option('--all', t('plan.restoreAll'))
    .option('--shared', t('cli.shared'))
    .option('--yes', t('cli.yes'))
    .action(async (snapshot, flags, command) => (await run()).runRestore(snapshot, flags, command));
  program
    .command('undo')
    .description(t('cli.undo'))
    .option('--overwrite', t('cli.overwrite'))
    .option('--yes', t('cli.yes'))
    .action(async (flags, command) => (await run()).runUndo(flags, command));
}
