import { type Command, Option } from 'commander';
import { t } from '../options';

export interface TidyFlags {
  from?: string;
  json?: boolean;
  yes?: boolean;
}

export function registerTidy(program: Command): void {
  program
    .command('tidy')
    .description(t('tidy.cli.about'))
    .addOption(new Option('--from <file>', t('tidy.cli.from')).conflicts('json'))
    .option('--yes', t('cli.yes'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/tidy')).runTidy(flags, command));
}
