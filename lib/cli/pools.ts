import os from 'node:os';
import path from 'node:path';
import { Pool } from '../system/pool';

// This code is bundled into `dist`.
const ENTRY = path.join(import.meta.dirname, 'thread.js');

const spareCores = (): number => Math.min(os.availableParallelism() - 1, 3);

/** A command wants every core at once. */
export const commandPool = (): Pool => new Pool(ENTRY, { size: spareCores(), patienceMs: 0 });

/** The dashboard spares memory. It starts a further thread only so that one large file keeps no other waiting. */
export const dashboardPool = (): Pool =>
  new Pool(ENTRY, {
    size: Math.max(2, spareCores()),
    patienceMs: 2000,
  });
