import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Content } from '../base/content';
import { groupBy } from '../base/group-by';
import { secretValuesOf } from '../document/masked';
import { fingerprintsOf } from '../document/secrets';
import { cutOf } from '../loader/auto-memory';
import { INDEX_NAME } from '../loader/index-cut';
import { rememberSecrets, secretsStoredAs } from '../store/secrets';
import type { Store } from '../store/store';
import { factOfEach, storedTexts } from '../store/text-facts';
import {
  changeVersions,
  datesIn,
  type FolderHistory,
  historyRecordOf,
  lastVersionOf,
  type TextDates,
  type Version,
} from './versions';

/** A file's state as it was just seen or written. */
export interface Observation extends Pick<Version, 'mtime' | 'mode' | 'link' | 'plan' | 'writer' | 'machine'> {
  path: string;
  /** Already stored. Null for no file. */
  hash: string | null;
  /** A survey's text, whose facts are at hand, so that it is not parsed again. */
  content?: Content;
  projects: readonly string[];
  /** The dates of the text that this one continues. */
  inherits?: TextDates;
  /** When a hook saw it, if it was not just now. */
  at?: number;
  /** Whether it goes to the inbox, and whether git's own text explains it. */
  isNew?: boolean;
  git?: boolean;
  /** Whether only an import makes it memory. */
  isImport?: boolean;
}

export interface StillTrueAt {
  realPath: string;
  hash: string | undefined;
  confirmedAt: number | undefined;
}

type IndexSizes = Map<Observation['hash'], Version['index']>;

/** The watcher can record a write this long before its hook has told of it. */
const HOOK_DELAY_MS = 60_000;

const inboxMark = (git?: boolean): Version['inbox'] => ({ id: randomBytes(6).toString('hex'), git });

/** Gives a hook's conversation to the version that the watcher has already made of its write. */
function credit(versions: Version[], { hash, at = 0, writer }: Observation): void {
  const candidates = versions.filter((each) => each.at >= at - HOOK_DELAY_MS && each.by === 'outside');
  const version = candidates.findLast((each) => each.hash === hash) ?? candidates.find((each) => each.at > at);
  if (version && writer && !version.writer) version.writer = writer;
}

/** The sizes of the indexes among some observations, by their hashes. */
async function indexSizes({ pool, dataDir }: Store, observations: readonly Observation[]): Promise<IndexSizes> {
  const indexes = observations.filter(({ path: file, hash }) => path.basename(file) === INDEX_NAME && hash);
  const unread = indexes.flatMap(({ hash, content }) => (content ? [] : hash));
  const measured = await factOfEach(pool, 'indexSize', storedTexts(dataDir, unread));
  const sizes: IndexSizes = new Map(unread.map((hash, at) => [hash, measured[at]]));
  for (const { hash, content } of indexes) {
    const meter = content && cutOf(content, undefined).meter;
    if (meter) sizes.set(hash, { lines: meter.lines, length: meter.length });
  }
  return sizes;
}

function withObservations(history: FolderHistory, observations: Observation[], sizes: IndexSizes, present: number) {
  const files = new Map(history.files.map((file) => [file.name, file]));
  const known = new Map(history.files.flatMap(({ versions }) => versions.map((each) => [each.hash, each] as const)));
  for (const observation of observations) {
    const { hash, plan, mode, link, writer, machine, isNew, at: now = present, mtime = now } = observation;
    const name = path.basename(observation.path);
    const file = files.get(name) ?? { name, projects: [], versions: [] };
    // A time that a wrong clock gave would make every later write look older than what is known.
    for (const version of file.versions)
      if (version.at > Math.max(present, Date.now()) + HOOK_DELAY_MS) version.at = now;
    const last = file.versions.at(-1);
    if (!last && hash === null) continue;
    files.set(name, file);
    file.projects = [...new Set([...file.projects, ...observation.projects])];
    if (last && (last.hash === hash || last.at > (observation.at ?? Number.POSITIVE_INFINITY))) {
      credit(file.versions, observation);
      continue;
    }
    const same = file.versions.findLast((each) => each.hash === hash);
    const earlier = hash === null ? {} : (same ?? observation.inherits ?? (last ? undefined : known.get(hash)));
    // The watcher follows a link's target, so the link itself is first seen when a plan moves or removes it.
    const isFirst = link !== undefined || (!last && !earlier && !isNew);
    // An outside change that was made while nothing watched happened when the file says.
    const at = Math.max(last?.at ?? 0, plan || earlier || isFirst ? now : Math.min(now, mtime));
    file.versions.push({
      at,
      hash,
      by: plan ? 'plan' : isFirst ? 'first' : 'outside',
      plan,
      mode,
      link,
      writer,
      machine,
      inbox: isNew || machine ? inboxMark(observation.git) : undefined,
      index: name === INDEX_NAME ? sizes.get(hash) : undefined,
      ...(earlier ? datesIn(earlier) : { mtime, changedAt: last ? Math.min(now, mtime) : undefined }),
    });
  }
  return { since: history.since ?? present, files: [...files.values()] };
}

/** Adds to the history whatever differs from a file's last version. The caller holds the write lock. */
export async function recordObservations(store: Store, observations: readonly Observation[], now: number) {
  const isKnown = ({ path: file, hash }: Observation): boolean => lastVersionOf(store, file)?.hash === hash;
  const unread = observations.flatMap((each) => (each.content || isKnown(each) ? [] : (each.hash ?? [])));
  const [sizes, stored] = await Promise.all([indexSizes(store, observations), secretsStoredAs(store, new Set(unread))]);
  const atHand = fingerprintsOf(observations.flatMap(({ content }) => secretValuesOf(content)));
  await rememberSecrets(store, [...stored, ...atHand]);
  for (const [folder, some] of groupBy(observations, (each) => path.dirname(each.path)))
    await store.change(historyRecordOf(folder), (history) => ({
      folder,
      ...withObservations(history, some, sizes, now),
    }));
}

/** Marks texts as still true at the given times. The caller holds the write lock. */
export async function recordMarks(store: Store, marks: readonly StillTrueAt[]): Promise<void> {
  const byPath = new Map(marks.map((mark) => [mark.realPath, mark]));
  await changeVersions(store, [...byPath.keys()], (versions, realPath) => {
    const mark = byPath.get(realPath);
    if (!mark) return versions;
    return versions.map((each) => (each.hash === mark.hash ? { ...each, confirmedAt: mark.confirmedAt } : each));
  });
}
