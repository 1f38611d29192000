import type { Store } from '../store/store';
import { allHistories, type FileHistory, historyOf, type Version } from './versions';

/** What one version, the one at `order`, did to its file. */
function changeBy({ path, versions }: FileHistory, version: Version, order: number) {
  const { at, by, hash } = version;
  const previous = versions[order - 1];
  const text = hash ? version : previous;
  return {
    path,
    change: by === 'first' ? 'first' : !hash ? 'removed' : previous?.hash ? 'changed' : 'added',
    before: previous?.hash ?? undefined,
    hash: hash ?? undefined,
    /** The version that restoring this row brings back: for a removal, the last text. */
    restorable: (!text?.purged && text?.hash) || undefined,
    at,
    /** Whether the file still has this text, so that restoring it would change nothing. */
    isPresent: text?.hash === versions.at(-1)?.hash,
  } as const;
}

interface TimelineEvent {
  key: string;
  at: number;
  by: Version['by'];
  plan?: string;
  /** Where a hook told who wrote it. */
  conversation?: string;
  files: ReturnType<typeof changeBy>[];
}

/** Outside changes this close together are one event, such as a clean-up that removes many notes. */
const BURST_MS = 5000;

export function historiesFor(store: Store, { project, path }: { project?: string; path?: string }): FileHistory[] {
  if (path) return [historyOf(store, store.disk.realPath(path)) ?? historyOf(store, path) ?? []].flat();
  return allHistories(store).filter(({ projects }) => !project || projects.includes(project));
}

/** The versions of some files as events, newest first. */
export function timelineOf(histories: readonly FileHistory[]): TimelineEvent[] {
  const rows = histories
    .flatMap((history) => history.versions.map((version, order) => ({ history, version, order })))
    .sort((a, b) => a.version.at - b.version.at || a.order - b.order);
  const events: TimelineEvent[] = [];
  const ofPlans = new Map<string | undefined, TimelineEvent>();
  let open: { event: TimelineEvent; paths: Set<string>; at: number } | undefined;
  for (const { history, version, order } of rows) {
    const { at, by, plan } = version;
    const file = history.path;
    const conversation = version.writer?.conversation;
    const isAlike = open?.event.by === by && open.event.conversation === conversation;
    const joins = open && isAlike && !plan && at - open.at < BURST_MS && !open.paths.has(file);
    let event = plan ? ofPlans.get(plan) : joins ? open?.event : undefined;
    if (!event) {
      event = { key: `${at}:${order}:${file}`, at, by, plan, conversation, files: [] };
      events.push(event);
      ofPlans.set(plan, event);
      open = { event, paths: new Set(), at };
    }
    if (open?.event === event) open = { event, paths: open.paths.add(file), at };
    event.files.push(changeBy(history, version, order));
  }
  return events.reverse();
}
