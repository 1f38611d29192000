// Whoever knows the rest of a purged text can try passwords against its hash. So the records end up with a made-up one.

import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { KnownSecrets } from '../document/secrets';
import { notePurged, purgedHashes, rereadRecords } from '../history/stored-texts';
import { hasObject } from '../store/objects';
import type { Store } from '../store/store';
import { filesHolding } from './occurrences';
import { areaOf } from './scope';

const MADE_UP = '0'.repeat(32);
/** A cache names a text by this much of its hash. */
const SHORT_LENGTH = 24;

const realHashes = (store: Store): string[] =>
  [...purgedHashes(store)].flatMap((hash) =>
    hash && !hash.startsWith(MADE_UP) && !hasObject(store.dataDir, hash) ? hash : [],
  );

/** Leaves the hash of no purged text in the data folder. */
export async function forgetPurgedHashes(store: Store): Promise<void> {
  if (realHashes(store).length === 0) return;
  await store.withWriteLock(async () => {
    rereadRecords(store);
    const madeUp = new Map(realHashes(store).map((hash) => [hash, MADE_UP + randomBytes(16).toString('hex')]));
    await notePurged(store, madeUp.values());
    const disguised = (json: string): string => json.replace(/[0-9a-f]{64}/g, (hash) => madeUp.get(hash) ?? hash);
    const starts = new KnownSecrets([...madeUp.keys()].map((hash) => hash.slice(0, SHORT_LENGTH)));
    const holders = await filesHolding(store.dataDir, starts);
    // The list of purged texts lies at the top, and goes last: until then it explains every text that is missing.
    for (const file of holders.sort((a, b) => path.dirname(b).length - path.dirname(a).length)) {
      const type = { file: path.relative(store.dataDir, file), format: 1, schema: z.looseObject({}) };
      if (areaOf(store, file) === 'cache') fs.rmSync(file, { force: true });
      else if (file.endsWith('.json')) await store.change(type, (old) => JSON.parse(disguised(JSON.stringify(old))));
    }
  });
}
