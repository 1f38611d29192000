import type { Command } from 'commander';
import { t } from '../options';

export function registerVerify(program: Command): void {
  program
    .command('verify')
    .description(t('cli.verify'))
    .option('--json', t('cli.json'))
    .action(async (flags, command) => (await import('../run/verify')).runVerify(flags, command));
}
