import os from 'node:os';
import path from 'node:path';
import { startGitFrom } from '../system/git/run-git';
import { Pool } from '../system/pool';

// This code is bundled into `dist`.
const ENTRY = path.join(import.meta.dirname, 'cli.js');

/** For a thread that audits project after project, and grows with them. */
export const startGitAside = (): void => startGitFrom(path.join(import.meta.dirname, 'starter.js'));

const spareCores = (): number => Math.min(os.availableParallelism() - 1, 3);

/** V8 counts on a spare core, and on data that lasts. An audit of many projects has neither. */
function tuneForManyJobs(): void {
  startGitAside();
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-parallel-scavenge --no-allocation-site-pretenuring --heap-growing-percent=100');
  // Optimising would be a third of a first audit, and most of it too late to pay. Later releases lack the first flag.
  if (process.versions.node.startsWith('20.'))
    setFlagsFromString('--interrupt-budget=400000 --max-inlined-bytecode-size-cumulative=100');
}

/** A command wants every core at once. */
export function commandPool(): Pool {
  // A changed flag voids the compiled code that a thread starts from, so this waits until one is ready.
  process.once('worker', (worker) => worker.once('message', tuneForManyJobs));
  return new Pool(ENTRY, { size: spareCores(), patienceMs: 0 });
}

/** The dashboard spares memory. It starts a further thread only so that one large file keeps no other waiting. */
export const dashboardPool = (): Pool =>
  new Pool(ENTRY, {
    size: Math.max(2, spareCores()),
    patienceMs: 2000,
  });
