// A purge can remove the only text in which a secret had its label, while a file still holds the bare value. So that
// the next purge knows that value, its place in the stored text is noted. The value itself is not.

import * as z from 'zod';
import type { KnownSecrets } from '../document/secrets';
import { readObject } from '../store/objects';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { textIn } from './occurrences';

const place = z.object({ purgedFile: z.string(), hash: z.string(), start: z.number(), end: z.number() });
const schema = z.object({ places: z.array(place).default([]) });
const LEFTOVERS: RecordType<z.infer<typeof schema>> = { file: 'leftovers.json', format: 1, schema };

function storedText(store: Store, hash: string): string {
  const bytes = readObject(store.dataDir, hash);
  return bytes ? textIn(bytes) : '';
}

/** The secrets that an earlier purge of a file had to leave, and those that any purge left in its texts `own`. */
export function leftoverValues(store: Store, realPath: string, own: ReadonlySet<string>): string[] {
  return store
    .read(LEFTOVERS)
    .places.filter(({ purgedFile, hash }) => purgedFile === realPath || own.has(hash))
    .map(({ hash, start, end }) => storedText(store, hash).slice(start, end));
}

/** Notes where secrets stay in the stored texts `hashes`, and forgets the places in texts that are gone. */
export function noteLeftovers(store: Store, purgedFile: string, hashes: string[], secrets: KnownSecrets) {
  const added = hashes.flatMap((hash) =>
    secrets.findIn(storedText(store, hash)).map((range) => ({ purgedFile, hash, ...range })),
  );
  return store.change(LEFTOVERS, ({ places }) => ({
    places: [...places.filter((each) => each.purgedFile !== purgedFile && storedText(store, each.hash)), ...added],
  }));
}
