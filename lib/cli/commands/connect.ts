import type { Command } from 'commander';
import { t } from '../options';

export function registerConnect(program: Command): void {
  program
    .command('connect')
    .description(t('connect.cli.about'))
    .option('--remove', t('connect.cli.remove'))
    .option('--ask', t('connect.cli.ask'))
    .option('--no-ask', t('connect.cli.noAsk'))
    .option('--yes', t('cli.yes'))
    .action(async (flags, command) => (await import('../run/connect')).runConnect(flags, command));
  // It is listed for the help. `entry.ts` runs it.
  program.command('hook').description(t('connect.cli.hook'));
  program
    .command('refresh', { hidden: true })
    .argument('<occasion>')
    .action(async (occasion, _, command) => (await import('../run/hook-refresh')).runRefresh(occasion, command));
}
