// What people decided on the versions that came to the inbox, hunk by hunk.

import { groupBy } from '../base/group-by';
import type { Store } from '../store/store';
import { type Decision, listPlans } from './applied-plans';
import { changeVersions, type Version } from './versions';

export const KEPT = 'kept';

/**
 * Notes a verdict: `KEPT`, the id of the plan that rejected, or none to withdraw the verdict `former`. The caller holds
 * the write lock.
 */
export async function decide(store: Store, decisions: readonly Decision[], verdict?: string, former = KEPT) {
  const byVersion = groupBy(decisions, (each) => each.version);
  const withVerdict = (version: Version): Version => {
    const own = version.inbox && byVersion.get(version.inbox.id);
    if (!version.inbox || !own) return version;
    const decided = { ...version.inbox.decided };
    for (const { hunk } of own) {
      if (verdict) decided[hunk] = verdict;
      else if (decided[hunk] === former) delete decided[hunk];
    }
    return { ...version, inbox: { ...version.inbox, hunks: own[0].of, decided } };
  };
  const paths = decisions.map(({ path }) => path);
  await changeVersions(store, paths, (versions) => versions.map(withVerdict));
}

/** Returns the tests for what still waits. A rejection that was undone waits again. */
export function waitingTests(store: Store) {
  const undone = new Set(listPlans(store).flatMap(({ id, undone }) => (undone ? id : [])));
  const stands = (verdict?: string): boolean => verdict !== undefined && !undone.has(verdict);
  return {
    hunkWaits: ({ inbox }: Version, hunk: number): boolean => !stands(inbox?.decided?.[hunk]),
    versionWaits: ({ inbox }: Version): boolean =>
      inbox !== undefined && Object.values(inbox.decided ?? {}).filter(stands).length < (inbox.hunks ?? 1),
  };
}
