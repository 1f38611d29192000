import os from 'node:os';
import path from 'node:path';
import { startGitFrom } from '../system/git/run-git';
import { Pool } from '../system/pool';

// This code is bundled into `dist`.
const ENTRY = path.join(import.meta.dirname, 'cli.js');

/** A thread that ends leaves its starter unreaped until the process does, so only a command's threads have one. */
const STARTER = path.join(import.meta.dirname, 'starter.js');

const spareCores = (): number => Math.min(os.availableParallelism() - 1, 3);

/** V8 counts on a spare core, and on data that lasts. An audit of many projects has neither. */
function tuneForManyJobs(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-parallel-scavenge --no-allocation-site-pretenuring --heap-growing-percent=100');
  // Optimising would be a third of a first audit, and most of it too late to pay. Later releases lack the first flag.
  if (process.versions.node.startsWith('20.'))
    setFlagsFromString('--interrupt-budget=400000 --max-inlined-bytecode-size-cumulative=100');
}

/** A command wants every core at once. */
export const commandPool = (): Pool =>
  new Pool(ENTRY, {
    size: spareCores(),
    patienceMs: 0,
    setting: { starter: STARTER },
    onReady() {
      startGitFrom(STARTER);
      // Any sooner, a changed flag would void the compiled code that the thread starts from.
      tuneForManyJobs();
    },
  });

/** The dashboard spares memory. It starts a further thread only so that one large file keeps no other waiting. */
export const dashboardPool = (): Pool => new Pool(ENTRY, { size: Math.max(2, spareCores()), patienceMs: 2000 });
