import path from 'node:path';
import { groupBy } from '../base/group-by';
import { cutIndexText, INDEX_NAME } from '../loader/index-cut';
import { readObject } from '../store/objects';
import type { Store } from '../store/store';
import { datesIn, type FolderHistory, historyRecordOf, type TextDates, type Version } from './versions';

/** A file's state as it was just seen or written. */
export interface Observation {
  path: string;
  /** Already stored. Null for no file. */
  hash: string | null;
  projects: readonly string[];
  mtime?: number;
  mode?: number;
  link?: string;
  plan?: string;
  /** The dates of the text that this one continues. */
  inherits?: TextDates;
}

function indexSize(dataDir: string, { path: file, hash }: Observation): Version['index'] {
  const bytes = path.basename(file) === INDEX_NAME && hash && readObject(dataDir, hash);
  if (!bytes) return undefined;
  const { lines, length } = cutIndexText(bytes.toString()).meter;
  return { lines, length };
}

function withObservations(
  dataDir: string,
  now: number,
  history: FolderHistory,
  folder: string,
  observations: Observation[],
): FolderHistory {
  const files = new Map(history.files.map((file) => [file.name, file]));
  const known = new Map(history.files.flatMap(({ versions }) => versions.map((each) => [each.hash, each] as const)));
  for (const observation of observations) {
    const { hash, plan, mode, link, mtime = now } = observation;
    const name = path.basename(observation.path);
    const file = files.get(name) ?? { name, projects: [], versions: [] };
    const last = file.versions.at(-1);
    if (!last && hash === null) continue;
    files.set(name, file);
    file.projects = [...new Set([...file.projects, ...observation.projects])];
    if (last?.hash === hash) continue;
    const same = file.versions.findLast((each) => each.hash === hash);
    const earlier = hash === null ? {} : (same ?? observation.inherits ?? (last ? undefined : known.get(hash)));
    // The watcher follows a link's target, so the link itself is first seen when a plan moves or removes it.
    const isFirst = link !== undefined || (!last && !earlier && mtime <= (history.since ?? Number.POSITIVE_INFINITY));
    // An outside change that was made while nothing watched happened when the file says.
    const at = Math.max(last?.at ?? 0, plan || earlier || isFirst ? now : Math.min(now, mtime));
    file.versions.push({
      at,
      hash,
      by: plan ? 'plan' : isFirst ? 'first' : 'outside',
      plan,
      mode,
      link,
      index: indexSize(dataDir, observation),
      ...(earlier ? datesIn(earlier) : { mtime, changedAt: last ? Math.min(now, mtime) : undefined }),
    });
  }
  return { folder, since: history.since ?? now, files: [...files.values()] };
}

/** Adds to the history whatever differs from a file's last version. The caller holds the write lock. */
export async function recordObservations(
  store: Store,
  observations: readonly Observation[],
  now: number,
): Promise<void> {
  for (const [folder, some] of groupBy(observations, (each) => path.dirname(each.path)))
    await store.change(historyRecordOf(folder), (history) =>
      withObservations(store.dataDir, now, history, folder, some),
    );
}

/** Rewrites the versions of one file. The caller holds the write lock. */
export function changeVersions(store: Store, realPath: string, change: (versions: Version[]) => Version[]) {
  return store.change(historyRecordOf(path.dirname(realPath)), (history) => ({
    ...history,
    files: history.files.map((file) =>
      file.name === path.basename(realPath) ? { ...file, versions: change(file.versions) } : file,
    ),
  }));
}
