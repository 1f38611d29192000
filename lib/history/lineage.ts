import type { Store } from '../store/store';
import { listPlans } from './applied-plans';
import type { TextUse } from './stored-texts';
import { historyOf, type Version } from './versions';

/** The versions that a file had from its making up to its removal by the plan `id`. */
function versionsUntil(store: Store, path: string, id: string): Version[] {
  const versions = historyOf(store, path)?.versions ?? [];
  const end = versions.findIndex(({ hash, plan }) => hash === null && plan === id);
  const earlier = versions.slice(0, Math.max(end, 0));
  return earlier.slice(earlier.findLastIndex(({ hash }) => hash === null) + 1);
}

/**
 * Tells the stored texts of some files, under their present names and those that they had before a plan moved them.
 * Another file that had one of those earlier names, before or afterwards, is no part of it.
 */
export function lineageOf(store: Store, realPaths: readonly string[]) {
  const plans = new Map(listPlans(store).map((plan) => [plan.id, plan]));
  const former = new Map<string, Set<string | null>>();
  const own = new Set(realPaths);
  const followed = new Set<string>();
  const queue = realPaths.map((path) => ({ path, versions: historyOf(store, path)?.versions ?? [] }));
  for (const { path, versions } of queue) {
    for (const { plan: id = '' } of versions) {
      const from = plans.get(id)?.steps.find((step) => step.path === path)?.movedFrom;
      if (from === undefined || followed.has(`${id}\0${from}`)) continue;
      followed.add(`${id}\0${from}`);
      const earlier = versionsUntil(store, from, id);
      former.set(from, new Set([...(former.get(from) ?? []), ...earlier.map(({ hash }) => hash)]));
      queue.push({ path: from, versions: earlier });
    }
  }
  return {
    names: new Set([...realPaths, ...former.keys()]),
    includes: ({ path, hash }: TextUse): boolean => own.has(path) || (former.get(path)?.has(hash) ?? false),
  };
}
