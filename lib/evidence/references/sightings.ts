// No history covers a path outside the repository, so only having seen it there proves that it is gone.
import { startOfDay } from '../../base/days';
import { shortHash } from '../../base/hash';
import type { Store } from '../../store/store';
import type { Disk } from '../../system/disk/disk';
import { pathsMeantBy } from './readings';
import { addSightings, readSightings, takeOverSightings } from './sighting-records';
import { type Claim, dateOf, type Proof } from './types';

/** Drives come and go, and looking at some of these places would wake a network. */
const NOT_LASTING = /^\/(?:Volumes|mnt|media|net|run|proc|sys|dev)\/|\.(?:log|pid|sock|lock|tmp)$/;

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
export async function checkOutside(
  { store, home, project, roots, probe, now }: Looking,
  claims: readonly Claim[],
): Promise<[Claim, Proof][]> {
  await takeOverSightings(store);
  const outside = claims.flatMap((claim) => {
    const [place] = /^(?:~|\.\.|\/[^/]+)\/./.test(claim.mention.written) ? pathsMeantBy(claim, home) : [];
    const isOutside = place && !NOT_LASTING.test(place) && !roots.some((root) => probe.contains(root, place));
    return isOutside ? { claim, place, key: shortHash(place) } : [];
  });
  if (outside.length === 0) return [];
  const seen = readSightings(store, project);
  const there = outside.filter(({ place }) => probe.exists(place));
  if (there.some(({ key }) => (seen[key] ?? 0) < startOfDay(now)))
    await addSightings(store, project, Object.fromEntries(there.map(({ key }) => [key, now])));
  return outside.flatMap(({ claim, place, key }): [Claim, Proof][] => {
    const at = probe.exists(place) ? undefined : seen[key];
    return at === undefined
      ? []
      : [[claim, { evidence: { date: dateOf(at), was: claim.mention.written }, isOutside: true }]];
  });
}
