import { type Command, InvalidArgumentError } from 'commander';
import { t } from '../options';

function portOf(written: string): number {
  if (!/^\d+$/.test(written) || Number(written) > 65_535) throw new InvalidArgumentError(t('cli.badPort'));
  return Number(written);
}

export function registerDashboard(program: Command): void {
  program
    .argument('[dir]', t('cli.dir'))
    .option('--port <number>', t('cli.port'), portOf)
    .option('--no-open', t('cli.noOpen'))
    .option('--demo', t('cli.demo'))
    .action(async (dir, flags, command) => {
      // Loading the dashboard's code would make the heap grow already.
      (await import('../run/heap')).limitHeapForLaunch();
      return (await import('../run/dashboard')).runDashboard(dir, flags, command);
    });
}
