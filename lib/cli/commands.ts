// Every command with its flags. Each loads its code from `run` when it runs, so that the others start quickly.

import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { LEVELS } from '../audit/types';
import { NOTE_TYPES } from '../document/note-types';
import { SORT_KEYS } from '../inventory/columns';
import { CLAUDE_CODE_VERSION, LAYERS, STATUSES } from '../loader/types';
import { limitHeapForLaunch } from './heap';
import { AUDIT_FORMATS, setSharedFlags, t } from './options';

function portOf(written: string): number {
  if (!/^\d+$/.test(written) || Number(written) > 65_535) throw new InvalidArgumentError(t('cli.badPort'));
  return Number(written);
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError(t('check.cli.notACount'));
  return Number(text);
}

export const program = new Command('memoscope')
  .description(t('cli.about', { version: CLAUDE_CODE_VERSION }))
  .version(manifest.version)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .option('--cwd <dir>', t('cli.cwd'))
  .option('--add-dir <dir>', t('cli.addDir'), (dir: string, others: string[] = []) => [...others, dir])
  .option('--config-dir <dir>', t('cli.configDir'))
  .option('--managed-dir <dir>', t('cli.managedDir'))
  .option('--data-dir <dir>', t('cli.dataDir'))
  .option('--claude <path>', t('cli.claude'))
  .option('--read-only', t('cli.readOnly'))
  .hook('preAction', (root) => setSharedFlags(root.opts()));

const command = (name: string, about: string): Command => program.command(name).description(about);

program
  .argument('[dir]', t('cli.dir'))
  .option('--port <number>', t('cli.port'), portOf)
  .option('--no-open', t('cli.noOpen'))
  .option('--demo', t('cli.demo'))
  .action(async (dir, flags) => {
    // Loading the dashboard's code would make the heap grow already.
    limitHeapForLaunch();
    return (await import('./run/dashboard')).runDashboard(dir, flags);
  });

command('resolve', t('cli.resolve'))
  .option('--touch <file>', t('cli.touch'))
  .option('--json', t('cli.json'))
  .option('--reveal', t('cli.reveal'))
  .action(async (flags) => (await import('./run/resolve')).runResolve(flags));

command('cost', t('cost.command'))
  .option('--json', t('cli.json'))
  .action(async (flags) => (await import('./run/cost')).runCost(flags));

command('inventory', t('cli.inventory'))
  .option('--all', t('cli.all'))
  .addOption(new Option('--csv', t('cli.csv')).conflicts('json'))
  .option('--json', t('cli.json'))
  .option('--search <words>', t('cli.search'))
  .addOption(new Option('--layer <layer>', t('cli.only')).choices(LAYERS))
  .addOption(new Option('--status <status>', t('cli.only')).choices(STATUSES))
  .addOption(new Option('--type <type>', t('cli.only')).choices([...NOTE_TYPES, 'untyped']))
  .addOption(new Option('--sort <key>', t('cli.sort')).choices(SORT_KEYS))
  .action(async (flags) => (await import('./run/inventory')).runInventory(flags));

command('audit', t('cli.audit'))
  .option('--all', t('cli.all'))
  .addOption(new Option('--base <ref>', t('ci.base')).conflicts('all'))
  .addOption(new Option('--staged', t('ci.staged')).conflicts('all'))
  .addOption(new Option('--format <format>', t('ci.format')).choices(AUDIT_FORMATS))
  .option('--json', t('cli.json'))
  .option('--brief', t('cli.brief'))
  .addOption(new Option('--fail-on <level>', t('cli.failOn')).choices([...LEVELS, 'never']).default('error'))
  .action(async (flags) => (await import('./run/audit')).runAudit(flags));

command('repair', t('cli.repair'))
  .argument('<rule>', t('cli.rule'))
  .option('--from <dir>', t('identity.fromFlag'))
  .addOption(new Option('--use', t('copies.useFlag')).conflicts('copy'))
  .option('--copy', t('copies.copyFlag'))
  .option('--drop', t('cli.dropFlag'))
  .option('--yes', t('cli.yes'))
  .action(async (rule, flags) => (await import('./run/repair')).runRepair(rule, flags));

command('tidy', t('tidy.cli.about'))
  .option('--ask', t('tidyView.cli.ask'))
  .addOption(new Option('--from <file>', t('tidy.cli.from')).conflicts(['json', 'ask']))
  .option('--yes', t('tidyView.cli.yes'))
  .option('--json', t('cli.json'))
  .action(async (flags) => (await import('./run/tidy')).runTidy(flags));

command('inbox', t('inbox.cli.about'))
  .option('--all', t('cli.all'))
  .option('--json', t('cli.json'))
  .addOption(new Option('--show <id...>', t('inbox.cli.show')).conflicts(['keep', 'reject']))
  .addOption(new Option('--keep <id...>', t('inbox.cli.keep')).conflicts('reject'))
  .option('--reject <id...>', t('inbox.cli.reject'))
  .option('--yes', t('cli.yes'))
  .action(async (flags) => (await import('./run/inbox')).runInbox(flags));

command('identity', t('identity.command'))
  .addOption(new Option('--pair <name>', t('identity.pairFlag')).conflicts('unpair'))
  .option('--unpair', t('identity.unpairFlag'))
  .option('--json', t('cli.json'))
  .action(async (flags) => (await import('./run/identity')).runIdentity(flags));

command('snapshot', t('cli.snapshot'))
  .option('--all', t('cli.all'))
  .option('--name <name>', t('cli.snapshotName'))
  .option('--list', t('cli.snapshotList'))
  .option('--json', t('cli.json'))
  .action(async (flags) => (await import('./run/history')).runSnapshot(flags));

command('diff', t('cli.diff'))
  .argument('[snapshot]', t('cli.snapshotId'))
  .action(async (snapshot) => (await import('./run/history')).runDiff(snapshot));

command('restore', t('cli.restore'))
  .argument('<snapshot>', t('cli.snapshotId'))
  .option('--all', t('plan.restoreAll'))
  .option('--shared', t('cli.shared'))
  .option('--yes', t('cli.yes'))
  .action(async (snapshot, flags) => (await import('./run/history')).runRestore(snapshot, flags));

command('undo', t('cli.undo'))
  .option('--overwrite', t('cli.overwrite'))
  .option('--yes', t('cli.yes'))
  .action(async (flags) => (await import('./run/history')).runUndo(flags));

command('verify', t('cli.verify'))
  .option('--json', t('cli.json'))
  .action(async (flags) => (await import('./run/verify')).runVerify(flags));

command('connect', t('connect.cli.about'))
  .option('--remove', t('connect.cli.remove'))
  .option('--ask', t('connect.cli.ask'))
  .option('--no-ask', t('connect.cli.noAsk'))
  .option('--yes', t('cli.yes'))
  .action(async (flags) => (await import('./run/connect')).runConnect(flags));

// It is listed for the help. `entry.ts` runs it.
command('hook', t('connect.cli.hook'));

program
  .command('refresh', { hidden: true })
  .argument('<occasion>')
  .action(async (occasion) => (await import('./run/hook-refresh')).runRefresh(occasion));

command('sync', t('sync.cli.about'))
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
  .action(async (flags) => (await import('./run/sync')).runSyncCommand(flags));

command('check', t('check.cli.about'))
  .argument('[files...]', t('check.cli.files'))
  .option('--top <count>', t('check.cli.top'), count)
  .option('--all', t('cli.all'))
  .addOption(new Option('--correct', t('check.cli.correct')).conflicts(['top', 'all', 'json']))
  .option('--yes', t('check.cli.yes'))
  .option('--json', t('cli.json'))
  .action(async (files, flags) => (await import('./run/check')).runCheckCommand(files, flags));
