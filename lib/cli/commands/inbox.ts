import { type Command, Option } from 'commander';
import { t } from '../options';

export function registerInbox(program: Command): void {
  program
    .command('inbox')
    .description(t('inbox.cli.about'))
    .option('--all', t('cli.all'))
    .option('--json', t('cli.json'))
    .addOption(new Option('--show <id...>', t('inbox.cli.show')).conflicts(['keep', 'reject']))
    .addOption(new Option('--keep <id...>', t('inbox.cli.keep')).conflicts('reject'))
    .option('--reject <id...>', t('inbox.cli.reject'))
    .option('--yes', t('cli.yes'))
    .action(async (flags, command) => (await import('../run/inbox')).runInbox(flags, command));
}
