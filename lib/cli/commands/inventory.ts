import { type Command, Option } from 'commander';
import { NOTE_TYPES } from '../../document/note-types';
import { SORT_KEYS } from '../../inventory/columns';
import { LAYERS, STATUSES } from '../../loader/types';
import { t } from '../options';

export function registerInventory(program: Command): void {
  program
    .command('inventory')
    .description(t('cli.inventory'))
    .option('--all', t('cli.all'))
    .addOption(new Option('--csv', t('cli.csv')).conflicts('json'))
    .option('--json', t('cli.json'))
    .option('--search <words>', t('cli.search'))
    .addOption(new Option('--layer <layer>', t('cli.only')).choices(LAYERS))
    .addOption(new Option('--status <status>', t('cli.only')).choices(STATUSES))
    .addOption(new Option('--type <type>', t('cli.only')).choices([...NOTE_TYPES, 'untyped']))
    .addOption(new Option('--sort <key>', t('cli.sort')).choices(SORT_KEYS))
    .action(async (flags, command) => (await import('../run/inventory')).runInventory(flags, command));
}
