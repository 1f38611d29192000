import { CacheFile } from '../../store/cache';
import { type CommitHeader, listCommits, readChanges, type readTip } from '../../system/git/commits';
import { listTree } from '../../system/git/files';
import { type Commit, mainLineOf, RepositoryHistory } from './history';

const HISTORY_CACHE = 'cache/commits-1';

export type Tip = NonNullable<Awaited<ReturnType<typeof readTip>>>;

interface Stored {
  tip: Tip;
  commits: Commit[];
}

/** A long history takes tens of megabytes, so it stays in memory only while there is room. */
const recent = new Map<string, WeakRef<RepositoryHistory>>();

/** Where the stored tip leads to the new one, only the commits between them are listed. */
async function listFrom(root: string, tip: Tip, stored?: Stored): Promise<CommitHeader[]> {
  if (stored && !stored.tip.shallow && !tip.shallow) {
    const added = await listCommits(root, tip.id, stored.tip.id).catch(() => []);
    if (added.some(({ parents }) => parents.includes(stored.tip.id))) return [...added, ...stored.commits];
  }
  return listCommits(root, tip.id);
}

/** Claude Code read no instructions before this. */
export const FIRST_DAY = Date.UTC(2025, 0, 1);
export const MAX_EARLIER_STEPS = 500;

/** A long past before the first day is left unread: its last commit then stands for all of it, without parents. */
function withoutLongPast(headers: CommitHeader[], tip: string): [kept: CommitHeader[], start?: CommitHeader] {
  const line = mainLineOf(headers, tip);
  const firstStep = line.findIndex(({ time }) => time >= FIRST_DAY);
  const last = firstStep > MAX_EARLIER_STEPS ? line[firstStep - 1] : undefined;
  if (!last) return [headers];
  const byId = new Map(headers.map((header) => [header.id, header]));
  const past = new Set([last.id]);
  for (const id of past) for (const parent of byId.get(id)?.parents ?? []) past.add(parent);
  return [headers.filter(({ id }) => !past.has(id)), { ...last, parents: [] }];
}

async function withAllFiles(root: string, header: CommitHeader): Promise<Commit> {
  const files = await listTree(root, header.id);
  return { ...header, hidesPast: true, changes: files.map(({ path, blob }) => ({ path, blob, isNew: true })) };
}

async function readCommits(root: string, tip: Tip, stored?: Stored): Promise<Commit[]> {
  const [headers, start] = withoutLongPast(await listFrom(root, tip, stored), tip.id);
  const onMainLine = new Set(mainLineOf(headers, tip.id));
  const known = new Map(stored?.commits.map((commit) => [commit.id, commit]));
  const needsReading = (header: CommitHeader): boolean => {
    const old = known.get(header.id);
    // The oldest commit of a shallow clone gets its parent when the clone is deepened.
    const isKnown = old !== undefined && old.parents[0] === header.parents[0];
    return header.parents.length < 2 ? !isKnown : onMainLine.has(header) && !(isKnown && old.changes.length > 0);
  };
  const changes = await readChanges(root, headers.filter(needsReading));
  const commits = headers.map((header) => ({
    ...header,
    changes: changes.get(header.id) ?? known.get(header.id)?.changes ?? [],
  }));
  return start ? [...commits, await withAllFiles(root, start)] : commits;
}

/** The history up to `tip`. Git is asked about each commit once, whatever branch is checked out later. */
export async function historyUpTo(dataDir: string, root: string, tip: Tip): Promise<RepositoryHistory> {
  const inMemory = recent.get(root)?.deref();
  if (inMemory?.mainLine.at(-1)?.id === tip.id && !tip.shallow) return inMemory;
  const cache = new CacheFile<Stored>(dataDir, HISTORY_CACHE, root);
  const stored = cache.read();
  const isCurrent = stored?.tip.id === tip.id && !stored.tip.shallow && !tip.shallow;
  const commits = isCurrent ? stored.commits : await readCommits(root, tip, stored);
  // Looking at an earlier commit must not cost the later ones their place.
  const isEarlier = !tip.shallow && !stored?.tip.shallow && stored?.commits.some(({ id }) => id === tip.id);
  if (!isEarlier) cache.write({ tip, commits });
  const history = new RepositoryHistory(commits, tip.id);
  if (!tip.shallow) recent.set(root, new WeakRef(history));
  return history;
}
