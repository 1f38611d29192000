import type { Store } from '../store/store';
import { listPlans } from './applied-plans';
import type { FileChange } from './compare';

/** Where the plans of a period left each file that they moved, by the place that it started from. */
function pathsAfter(store: Store, since: number, until: number): Map<string, string> {
  const origins = new Map<string, string>();
  for (const { at, steps } of listPlans(store).reverse()) {
    for (const { path, movedFrom } of at >= since && at <= until ? steps : []) {
      if (!movedFrom) continue;
      origins.set(path, origins.get(movedFrom) ?? movedFrom);
      origins.delete(movedFrom);
    }
  }
  return new Map([...origins].map(([place, origin]) => [origin, place]));
}

/** Makes one change of a file's removal and its arrival elsewhere, where a plan of the period moved it. */
export function withMoves(
  store: Store,
  changes: readonly FileChange[],
  since: number,
  until = Number.POSITIVE_INFINITY,
): FileChange[] {
  const places = pathsAfter(store, since, until);
  const added = new Map(changes.flatMap((each) => (each.change === 'added' ? [[each.path, each]] : [])));
  const arrived = new Set<FileChange | undefined>();
  const joined = changes.map((each): FileChange => {
    const place = each.change === 'removed' ? places.get(each.path) : undefined;
    const arrival = added.get(place ?? '');
    // Archived instructions lie in the data folder, of which no snapshot is taken.
    if (!place || !(arrival || place.startsWith(store.dataDir))) return each;
    arrived.add(arrival);
    return { ...each, change: 'moved', path: place, movedFrom: each.path, after: arrival?.after ?? each.before };
  });
  return joined.filter((each) => !arrived.has(each));
}
