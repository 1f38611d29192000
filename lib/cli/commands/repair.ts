import { Argument, type Command } from 'commander';
import { RULE_NAMES } from '../../audit/types';
import { t } from '../options';

export function registerRepair(program: Command): void {
  program
    .command('repair')
    .description(t('cli.repair'))
    .addArgument(new Argument('<rule>', t('cli.rule')).choices(RULE_NAMES))
    .option('--yes', t('cli.yes'))
    .action(async (rule, flags, command) => (await import('../run/repair')).runRepair(rule, flags, command));
}
