import path from 'node:path';
import { groupBy } from '../base/group-by';
import { perObject } from '../base/per-object';
import { inSlices, inTurn } from '../base/slices';
import { waitingTests } from '../history/decisions';
import { allHistories, type FileHistory, historyOf, type Version } from '../history/versions';
import { INDEX_NAME } from '../loader/index-cut';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Store } from '../store/store';
import type { Disk } from '../system/disk/disk';
import type { Catalogue } from '../workspace/catalogue';
import { type Author, authorOf } from './authors';
import { type FileChange, isIndex, type Kind, outlineOf, type Part, partsWith, withHunks } from './file-change';
import { type Group, groupsOn } from './group';

/** One thing to decide on. */
export interface Item extends Pick<Group, 'isCleanUp' | 'owners'> {
  id: string;
  path: string;
  kind: Kind;
  by: 'claude' | 'sync' | 'outside';
  at: number;
  author?: Author;
  machine?: string;
  /** The projects that its files were seen in. */
  projects: string[];
  /** Only the hunks that still wait. */
  parts: Part[];
}

/** What the last listing worked out. Diffs and groups are made again only where something changed. */
const lastListing = perObject(() => ({
  changes: new Map<string, Promise<FileChange>>(),
  groups: new Map<string, { changes: FileChange[]; groups: Promise<Group[]> }>(),
}));

type Waiting = { history: FileHistory; version: Version };

export function waitingVersions(store: Store): Waiting[] {
  const { versionWaits } = waitingTests(store);
  return allHistories(store).flatMap((history) =>
    history.versions.filter(versionWaits).map((version) => ({ history, version })),
  );
}

/** Whether a version only looks like news: git put it there, and no transcript says that Claude wrote it first. */
export function isGitsDoing(catalogue: Catalogue, { history, version }: Waiting): boolean {
  return version.inbox?.git === true && !authorOf(catalogue, outlineOf(history, version));
}

/** The memory folder that a file lies in, which is the nearest with an index. Any other file's is its own folder. */
export function folderOf({ disk, store }: Environment, file: string): string {
  const own = path.dirname(file);
  return disk.ancestors(own).findLast((folder) => historyOf(store, path.join(folder, INDEX_NAME))) ?? own;
}

async function groupsOf(catalogue: Catalogue, waiting: readonly Waiting[]): Promise<Group[]> {
  const last = lastListing(catalogue);
  const changes: typeof last.changes = new Map();
  const oldestFirst = await inTurn(waiting, ({ history, version }) => {
    const outline = outlineOf(history, version);
    const key = [outline.id, outline.before, outline.after, outline.writer?.conversation].join();
    const change = last.changes.get(key) ?? withHunks(catalogue.store.dataDir, outline, catalogue.pool);
    // Noted at once, so that a listing which starts meanwhile does not compare the texts again.
    changes.set(key, change);
    last.changes.set(key, change);
    change.catch(() => last.changes.delete(key));
    return change;
  });
  const groups: typeof last.groups = new Map();
  oldestFirst.sort((a, b) => a.at - b.at);
  for (const [folder, some] of groupBy(oldestFirst, (change) => folderOf(catalogue, change.path))) {
    const known = last.groups.get(folder);
    const isSame = known?.changes.length === some.length && known.changes.every((each, at) => each === some[at]);
    const grouping = { dataDir: catalogue.store.dataDir, home: catalogue.machine.home, folder, changes: some };
    const next = isSame ? known : { changes: some, groups: groupsOn(catalogue.pool, grouping) };
    groups.set(folder, next);
    last.groups.set(folder, next);
    next.groups.catch(() => last.groups.delete(folder));
    await next.groups;
  }
  Object.assign(last, { changes, groups });
  return (await Promise.all([...groups.values()].map((each) => each.groups))).flat();
}

function itemOf(catalogue: Catalogue, { lead, isCleanUp, owners }: Group, parts: Part[]): Item {
  const changes = parts.map(({ change }) => change);
  const author = changes.map((change) => authorOf(catalogue, change)).find(Boolean);
  const onlyRemoves = changes.every((change) => change.kind === 'removed' || isIndex(change));
  return {
    id: lead.id,
    path: isCleanUp ? (changes.find((each) => each.kind !== 'removed' && !isIndex(each)) ?? lead).path : lead.path,
    kind: isCleanUp && !onlyRemoves ? 'changed' : lead.kind,
    by: lead.machine ? 'sync' : author ? 'claude' : 'outside',
    at: lead.at,
    author,
    machine: lead.machine,
    projects: [...new Set(changes.flatMap((change) => historyOf(catalogue.store, change.path)?.projects ?? []))],
    isCleanUp,
    parts,
    owners,
  };
}

/** What waits in all projects, by the history as it stands. Newest first. */
export async function listItems(catalogue: Catalogue): Promise<Item[]> {
  const waiting = waitingVersions(catalogue.store).filter((each) => !isGitsDoing(catalogue, each));
  const versions = new Map(waiting.map(({ version }) => [version.inbox?.id, version]));
  const { hunkWaits } = waitingTests(catalogue.store);
  const items: Item[] = [];
  await inSlices(await groupsOf(catalogue, waiting), (group) => {
    const parts = partsWith(group.parts, ({ number }, { id }) => hunkWaits(versions.get(id) as Version, number));
    if (parts.length > 0) items.push(itemOf(catalogue, group, parts));
  });
  return items.reverse().sort((a, b) => b.at - a.at);
}

/** A worktree shares its notes with the main checkout, also those that were gone before it was first opened. */
export function concerns(disk: Disk, item: Item, project: Project): boolean {
  return item.projects.includes(project.path) || disk.contains(disk.realPath(project.memoryFolder), item.path);
}
