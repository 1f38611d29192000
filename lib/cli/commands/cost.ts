import type { Command } from 'commander';
import { t } from '../options';

export function registerCost(program: Command): void {
  program
    .command('cost')
    .description(t('cost.command'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/cost')).runCost(flags, command));
}
