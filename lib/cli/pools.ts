import os from 'node:os';
import path from 'node:path';
import { Pool } from '../system/pool';

// This code is bundled into `dist`.
const ENTRY = path.join(import.meta.dirname, 'thread.js');

const spareCores = (): number => Math.min(os.availableParallelism() - 1, 3);

/**
 * V8 optimises warm functions on what it takes for a spare core. With every core at work, that is a third of a first
 * audit, and most of it comes too late to pay. Later releases of Node lack the flag.
 */
function optimiseOnlyHotCode(): void {
  if (process.versions.node.startsWith('20.'))
    process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
}

/** A command wants every core at once. */
export function commandPool(): Pool {
  // A changed flag voids the compiled code that Node starts from, so this waits until a thread has started.
  process.once('worker', (worker) => worker.once('online', optimiseOnlyHotCode));
  return new Pool(ENTRY, { size: spareCores(), patienceMs: 0 });
}

/** The dashboard spares memory. It starts a further thread only so that one large file keeps no other waiting. */
export const dashboardPool = (): Pool =>
  new Pool(ENTRY, {
    size: Math.max(2, spareCores()),
    patienceMs: 2000,
  });
