import { type Command, Option } from 'commander';
import { t } from '../options';

export function registerTidy(program: Command): void {
  program
    .command('tidy')
    .description(t('tidy.cli.about'))
    .option('--ask', t('tidyView.cli.ask'))
    .addOption(new Option('--from <file>', t('tidy.cli.from')).conflicts(['json', 'ask']))
    .option('--yes', t('tidyView.cli.yes'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/tidy')).runTidy(flags, command));
}
