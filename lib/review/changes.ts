import { compareSnapshot, type StoredFiles } from '../history/compare';
import { withMoves } from '../history/moved-files';
import { listSnapshots, type Snapshot } from '../history/snapshots';
import { allHistories } from '../history/versions';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import type { FinishedReview } from './record';

/** The files of a project, or of all, as the history has them at one moment. */
function filesAt(store: Store, project: string | undefined, at: number): StoredFiles['files'] {
  return allHistories(store).flatMap(({ path, projects, versions }) => {
    const hash = versions.findLast((version) => version.at <= at)?.hash;
    return hash && (!project || projects.includes(project)) ? { path, hash } : [];
  });
}

/** The snapshots from a review's start and end, unless one of them has been removed. */
export function snapshotsOf(store: Store, review: FinishedReview): [Snapshot, Snapshot] | undefined {
  const all = listSnapshots(store);
  const [from, to] = [review.snapshot, review.endSnapshot].map((id) => all.find((each) => each.id === id));
  return from && to && [from, to];
}

/** What a review changed. Without its snapshots, the history tells, since taking them recorded every file in it. */
export async function reviewChanges(catalogue: Catalogue, project: string | undefined, review: FinishedReview) {
  const { store } = catalogue;
  const [from, to] = snapshotsOf(store, review) ?? [
    { files: filesAt(store, project, review.startedAt) },
    { files: filesAt(store, project, review.finishedAt) },
  ];
  return withMoves(store, await compareSnapshot(catalogue, from, to), review.startedAt, review.finishedAt);
}
