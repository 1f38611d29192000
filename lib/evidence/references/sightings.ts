// No history covers a path outside the repository, so only having seen it there proves that it is gone.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { startOfDay } from '../../base/days';
import { shortHash } from '../../base/hash';
import { Refusal, refusalOnly } from '../../base/refusal';
import { readCacheFile } from '../../store/cache';
import { recordsIn } from '../../store/records';
import type { Store } from '../../store/store';
import type { Disk } from '../../system/disk/disk';
import { pathsMeantBy } from './readings';
import type { Claim, Proven } from './types';

/** Drives come and go, and looking at some of these places would wake a network. */
const NOT_LASTING = /^\/(?:Volumes|mnt|media|net|run|proc|sys|dev)\/|\.(?:log|pid|sock|lock|tmp)$/;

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
async function add(store: Store, id: string, more: Sightings): Promise<boolean> {
  const added = store.change(recordOf(id), ({ seen }) => ({ seen: latest(seen, more) }), { quietly: true });
  return !((await added.catch(refusalOnly)) instanceof Refusal);
}

/** Moves every project's sightings out of the cache, which people may delete. */
async function takeOverSightings(store: Store): Promise<void> {
  const folder = path.join(store.dataDir, FORMER_FOLDER);
  for (const id of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const file = path.join(folder, id);
    const seen = readCacheFile<Sightings>(file);
    if (seen && (await add(store, id, seen))) fs.rmSync(file, { force: true });
  }
}

interface Looking {
  store: Store;
  home: string;
  project: string;
  /** The folders that a history covers. */
  roots: readonly string[];
  probe: Disk;
  now: number;
}

/** Notes which of the mentioned outside paths are there, and proves gone those that were there before. */
export async function checkOutside(looking: Looking, claims: readonly Claim[]): Promise<Proven[]> {
  const { store, home, project, roots, probe, now } = looking;
  await takeOverSightings(store);
  const outside = claims.flatMap((claim) => {
    const [place] = /^(?:~|\.\.|\/[^/]+)\/./.test(claim.mention.written) ? pathsMeantBy(claim, home) : [];
    const isOutside = place && !NOT_LASTING.test(place) && !roots.some((root) => probe.contains(root, place));
    return isOutside ? { claim, place, key: shortHash(place) } : [];
  });
  if (outside.length === 0) return [];
  const id = shortHash(project);
  const former = readCacheFile<Sightings>(path.join(store.dataDir, FORMER_FOLDER, id));
  const seen = latest(store.inspectAfresh(recordOf(id)).value.seen, former);
  const there = outside.filter(({ place }) => probe.exists(place));
  if (there.some(({ key }) => (seen[key] ?? 0) < startOfDay(now)))
    await add(store, id, Object.fromEntries(there.map(({ key }) => [key, now])));
  return outside.flatMap(({ claim, place, key }): Proven[] => {
    const at = probe.exists(place) ? undefined : seen[key];
    if (at === undefined) return [];
    return [[claim, { evidence: { date: new Date(at).toISOString(), was: claim.mention.written }, isOutside: true }]];
  });
}
