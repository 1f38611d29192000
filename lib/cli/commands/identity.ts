import { type Command, Option } from 'commander';
import { t } from '../options';

export function registerIdentity(program: Command): void {
  program
    .command('identity')
    .description(t('identity.command'))
    .addOption(new Option('--pair <name>', t('identity.pairFlag')).conflicts('unpair'))
    .option('--unpair', t('identity.unpairFlag'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/identity')).runIdentity(flags, command));
}
