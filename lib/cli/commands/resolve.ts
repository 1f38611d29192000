import type { Command } from 'commander';
import { t } from '../options';

export function registerResolve(program: Command): void {
  program
    .command('resolve')
    .description(t('cli.resolve'))
    .option('--touch <file>', t('cli.touch'))
    .option('--json', t('cli.json'))
    .option('--reveal', t('cli.reveal'))
    // Each command loads its code when it runs, so that the others start quickly.
    .action(async (flags, command) => (await import('../run/resolve')).runResolve(flags, command));
}
