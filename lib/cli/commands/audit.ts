import { type Command, Option } from 'commander';
import { LEVELS } from '../../audit/types';
import { AUDIT_FORMATS, t } from '../options';

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .description(t('cli.audit'))
    .option('--all', t('cli.all'))
    .addOption(new Option('--base <ref>', t('ci.base')).conflicts('all'))
    .addOption(new Option('--staged', t('ci.staged')).conflicts('all'))
    .addOption(new Option('--format <format>', t('ci.format')).choices(AUDIT_FORMATS))
    .option('--json', t('cli.json'))
    .option('--brief', t('cli.brief'))
    .addOption(new Option('--fail-on <level>', t('cli.failOn')).choices([...LEVELS, 'never']).default('error'))
    .action(async (flags, command) => (await import('../run/audit')).runAudit(flags, command));
}
