import type { Command } from 'commander';
import { t } from '../options';

export function registerRepair(program: Command): void {
  program
    .command('repair')
    .description(t('cli.repair'))
    .argument('<rule>', t('cli.rule'))
    .option('--yes', t('cli.yes'))
    .action(async (rule, flags, command) => (await import('../run/repair')).runRepair(rule, flags, command));
}
