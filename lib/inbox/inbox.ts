import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Decision } from '../history/applied-plans';
import { decide, KEPT } from '../history/decisions';
import { noteWaitingCount } from '../history/spool';
import { observeAll } from '../history/start';
import type { Store } from '../store/store';
import { scanTranscripts } from '../transcripts/usage';
import type { Catalogue } from '../workspace/catalogue';
import { chooseParts, decisionsOn } from './choose';
import { withIndexLines } from './companions';
import { joined } from './group';
import { type Item, isGitsDoing, listItems, waitingVersions } from './items';

/** The count for hooks need not follow every keystroke of a conversation. */
const COUNT_PAUSE_MS = 1000;

/** Lists the inbox, and leaves its size where a hook finds it. */
export async function countInbox(catalogue: Catalogue): Promise<Item[]> {
  const items = await listItems(catalogue);
  try {
    noteWaitingCount(catalogue.store.dataDir, items.length);
  } catch {
    // The history already reports a data folder that cannot be written.
  }
  return items;
}

/** Notes a verdict that changes no file: `KEPT`, or none to let what was kept wait again. */
export async function noteVerdict(store: Store, decisions: readonly Decision[], verdict?: typeof KEPT) {
  if (decisions.length > 0) await store.withWriteLock(() => decide(store, decisions, verdict));
}

/** Reads the transcripts if a change lacks its author, and then lets go of what git did. */
async function findAuthors(catalogue: Catalogue): Promise<void> {
  const unsigned = waitingVersions(catalogue.store).filter(({ version }) => !version.writer && !version.machine);
  if (unsigned.length === 0) return;
  await scanTranscripts(catalogue);
  const gits = unsigned
    .filter((each) => isGitsDoing(catalogue, each))
    .map(({ history, version }) => ({ path: history.path, version: version.inbox?.id ?? '', hunk: 0, of: 1 }));
  await noteVerdict(catalogue.store, gits, KEPT);
}

/** For a process without a watcher: records what hooks left and what changed on disk, and lists what waits. */
export async function refreshInbox(catalogue: Catalogue): Promise<Item[]> {
  await observeAll(catalogue, { checksTexts: false });
  await findAuthors(catalogue);
  return countInbox(catalogue);
}

/** Keeps items or single hunks. Returns what it noted, with which that can be undone. */
export async function keep(catalogue: Catalogue, ids: readonly string[], lenient = false) {
  const { items, parts } = await chooseParts(catalogue, ids, lenient);
  const decisions = decisionsOn(catalogue.store, joined(withIndexLines(items, parts)));
  await noteVerdict(catalogue.store, decisions, KEPT);
  return { count: items.length, decisions };
}

/** Keeps the count that hooks read up to date, for as long as a dashboard runs. */
export async function startInbox(catalogue: Catalogue): Promise<void> {
  await findAuthors(catalogue);
  for (;;) {
    const changed = once(catalogue.events, 'change');
    await countInbox(catalogue);
    await changed;
    await setTimeout(COUNT_PAUSE_MS, undefined, { ref: false });
  }
}
