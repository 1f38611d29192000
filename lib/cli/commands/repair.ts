import { type Command, Option } from 'commander';
import { t } from '../options';

export function registerRepair(program: Command): void {
  program
    .command('repair')
    .description(t('cli.repair'))
    .argument('<rule>', t('cli.rule'))
    .option('--from <dir>', t('identity.fromFlag'))
    .addOption(new Option('--use', t('copies.useFlag')).conflicts('copy'))
    .option('--copy', t('copies.copyFlag'))
    .option('--drop', t('cli.dropFlag'))
    .option('--yes', t('cli.yes'))
    .action(async (rule, flags, command) => (await import('../run/repair')).runRepair(rule, flags, command));
}
