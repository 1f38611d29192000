import { type Command, Option } from 'commander';
import { t } from '../options';

/** The rules whose repair is about whole folders or projects. Each has a file of its own in `run`. */
const FOLDER_RULES = ['stranded-memory', 'memory-in-repository', 'repeated-across-projects'] as const;

export const isFolderRule = (rule: string): rule is (typeof FOLDER_RULES)[number] =>
  FOLDER_RULES.some((name) => name === rule);

export interface RepairFlags {
  from?: string;
  use?: boolean;
  copy?: boolean;
  yes?: boolean;
}

export function registerRepair(program: Command): void {
  program
    .command('repair')
    .description(t('cli.repair'))
    .argument('<rule>', t('cli.rule'))
    .option('--from <dir>', t('identity.fromFlag'))
    .addOption(new Option('--use', t('copies.useFlag')).conflicts('copy'))
    .option('--copy', t('copies.copyFlag'))
    .option('--yes', t('cli.yes'))
    .action(async (rule, flags, command) => (await import('../run/repair')).runRepair(rule, flags, command));
}
