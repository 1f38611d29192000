import { addToGroup } from '../base/group-by';
import { storableFiles } from '../history/observe';
import { type SnapshotFile, snapshotRecord } from '../history/snapshots';
import { historyOf } from '../history/versions';
import type { Overview } from '../inventory/overview';
import type { Store } from '../store/store';
import { type FinishedReview, REVIEW_EVERY_MS, reviewRecord } from './record';

/** The newest finished review that covered a project: its own, or one of all projects. */
export function lastReviewOf(store: Store, project: string): FinishedReview | undefined {
  const [own, ofAll] = [store.read(reviewRecord(project)).last, store.read(reviewRecord()).last];
  return ofAll?.projects?.includes(project) && ofAll.finishedAt > (own?.finishedAt ?? 0) ? ofAll : own;
}

const byProject = new WeakMap<SnapshotFile[], Map<string, SnapshotFile[]>>();

/** One project's part of a snapshot of all. Home asks for each project in turn, so the snapshot is split once. */
function partOf(store: Store, files: SnapshotFile[], project: string): SnapshotFile[] {
  if (!byProject.has(files)) {
    const parts = new Map<string, SnapshotFile[]>();
    for (const file of files)
      for (const each of historyOf(store, file.path)?.projects ?? []) addToGroup(parts, each, file);
    byProject.set(files, parts);
  }
  return byProject.get(files)?.get(project) ?? [];
}

/** How many of a project's files differ from a snapshot. Undefined if that has been removed. */
function changedSince(store: Store, { project, survey }: Overview, id: string) {
  const snapshot = store.read(snapshotRecord(id));
  if (snapshot.at === 0) return undefined;
  const files = snapshot.project ? snapshot.files : partOf(store, snapshot.files, project.path);
  const then = new Map(files.map(({ path, hash }) => [path, hash]));
  const now = new Map(storableFiles(store, survey).map(({ realPath, content }) => [realPath, content.hash]));
  const changed = [...new Set([...then.keys(), ...now.keys()])].filter((path) => then.get(path) !== now.get(path));
  return { snapshot: id, changed: changed.length };
}

/** When one project or all were last reviewed and are next due. For one, also how many files have changed since. */
export function reviewStatus(store: Store, overview?: Overview) {
  const record = store.read(reviewRecord(overview?.project.path));
  const last = overview ? lastReviewOf(store, overview.project.path) : record.last;
  return {
    active: record.active !== undefined,
    finishedAt: last?.finishedAt,
    dueAt: last && last.finishedAt + REVIEW_EVERY_MS,
    since: last && overview && changedSince(store, overview, last.endSnapshot),
  };
}
