import { CommanderError } from 'commander';
import { asRefusal } from '../base/refusal';
import { program } from './commands';
import { t } from './options';
import { printable, remark } from './output';

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : 2),
);

program.parseAsync().catch((error) => {
  const { id, values } = asRefusal(error);
  if (!(error instanceof CommanderError)) remark(`memoscope: ${printable(t(id, values))}`);
  if (process.env.MEMOSCOPE_DEBUG) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
