import { type Command, Option } from 'commander';
import { t } from '../options';

export function registerSync(program: Command): void {
  program
    .command('sync')
    .description(t('sync.cli.about'))
    .option('--remote <url>', t('sync.cli.remote'))
    .option('--public', t('sync.cli.public'))
    .addOption(new Option('--forget', t('sync.cli.forget')).conflicts('remote'))
    .option('--machine <name>', t('sync.machineHint'))
    .option('--user', t('sync.user'))
    .option('--no-user', t('sync.cli.noUser'))
    .option('--auto', t('sync.automatic'))
    .option('--no-auto', t('sync.cli.noAuto'))
    .option('--include <dir...>', t('sync.cli.include'))
    .option('--exclude <dir...>', t('sync.cli.exclude'))
    .option('--adopt <name>', t('sync.cli.adopt'))
    .addOption(new Option('--emptied <answer>', t('sync.cli.emptied')).choices(['restore', 'delete']))
    .option('--settle <file>', t('sync.cli.settle'))
    .addOption(new Option('--take <side>', t('sync.cli.take')).choices(['ours', 'theirs', 'both']))
    .option('--yes', t('cli.yes'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/sync')).runSyncCommand(flags, command));
}
