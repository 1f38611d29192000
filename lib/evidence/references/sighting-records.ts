import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { shortHash } from '../../base/hash';
import { Refusal } from '../../base/refusal';
import { readCacheFile } from '../../store/cache';
import { recordsIn } from '../../store/records';
import type { Store } from '../../store/store';

/** Where the first release kept them, under the same names. */
const FORMER_FOLDER = 'cache/sightings';

/** By the hash of a path, when it was last seen. */
type Sightings = Record<string, number>;

const schema = z.object({ seen: z.record(z.string(), z.number()).default({}) });
const recordOf = recordsIn('sightings', 1, schema);

function latest(a: Sightings, b: Sightings = {}): Sightings {
  return { ...a, ...Object.fromEntries(Object.entries(b).filter(([key, at]) => at > (a[key] ?? 0))) };
}

/** False where the data folder is read-only or the record is damaged. An audit must still work then. */
async function add(store: Store, id: string, more?: Sightings): Promise<boolean> {
  try {
    await store.change(recordOf(id), ({ seen }) => ({ seen: latest(seen, more) }), { quietly: true });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Moves every project's sightings out of the cache, which people may delete. */
export async function takeOverSightings(store: Store): Promise<void> {
  const folder = path.join(store.dataDir, FORMER_FOLDER);
  for (const id of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const file = path.join(folder, id);
    const seen = readCacheFile<Sightings>(file);
    if (seen && (await add(store, id, seen))) fs.rmSync(file, { force: true });
  }
}

export function readSightings(store: Store, project: string): Sightings {
  const former = readCacheFile<Sightings>(path.join(store.dataDir, FORMER_FOLDER, shortHash(project)));
  return latest(store.inspectAfresh(recordOf(shortHash(project))).value.seen, former);
}

export const addSightings = (store: Store, project: string, more: Sightings) => add(store, shortHash(project), more);
