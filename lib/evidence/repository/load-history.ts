import { CacheFile } from '../../store/cache';
import { type CommitHeader, listCommits, readChanges, type readTip } from '../../system/git/commits';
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

async function readCommits(root: string, tip: Tip, stored?: Stored): Promise<Commit[]> {
  const headers = await listFrom(root, tip, stored);
  const onMainLine = new Set(mainLineOf(headers, tip.id));
  const known = new Map(stored?.commits.map((commit) => [commit.id, commit]));
  const needsReading = (header: CommitHeader): boolean => {
    const old = known.get(header.id);
    // The oldest commit of a shallow clone gets its parent when the clone is deepened.
    const isKnown = old !== undefined && old.parents[0] === header.parents[0];
    return header.parents.length < 2 ? !isKnown : onMainLine.has(header) && !(isKnown && old.changes.length > 0);
  };
  const changes = await readChanges(root, headers.filter(needsReading));
  return headers.map((header) => ({
    ...header,
    changes: changes.get(header.id) ?? known.get(header.id)?.changes ?? [],
  }));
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
