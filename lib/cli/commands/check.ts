import { type Command, InvalidArgumentError, Option } from 'commander';
import { t } from '../options';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError(t('check.cli.notACount'));
  return Number(text);
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description(t('check.cli.about'))
    .argument('[files...]', t('check.cli.files'))
    .option('--top <count>', t('check.cli.top'), count)
    .option('--all', t('cli.all'))
    .addOption(new Option('--correct', t('check.cli.correct')).conflicts(['top', 'all', 'json']))
    .option('--yes', t('check.cli.yes'))
    .option('--json', t('cli.json'))
    .action(async (files, flags, command) => (await import('../run/check')).runCheckCommand(files, flags, command));
}
