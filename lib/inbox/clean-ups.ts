// A burst of merges and deletions in one memory folder, and the lines that did not survive it.

import { groupBy } from '../base/group-by';
import { MemoryDocument } from '../document/model';
import { compareWording } from '../document/rewording';
import { featuresOf, shareIn } from '../document/similarity';
import { type FileChange, gapBetween, mayShareAuthor, type Part, textsOf, whole } from './file-change';
import type { Hunk } from './hunks';

/** A clean-up by a model pauses between its writes. */
export const BURST_MS = 2 * 60_000;
/** Files that were written together are seen this close in time. */
const ONE_LOOK_MS = 2000;
/** This many deletions are a clean-up even where nothing was merged. */
const MANY_REMOVALS = 3;
/** A line lives on in a text that has this share of its words. */
const SURVIVING_SHARE = 0.85;
/** Beside several deletions, a note with this share of a deleted one's words is taken for a reworded merge. */
const REWORDED_SHARE = 0.5;
/** A write belongs to a clean-up only if this share of its words is older. With less, it is news of its own. */
const INHERITED_SHARE = 0.5;
/** Past this many pairs of a deleted and a written note, the deletions alone make the burst. */
const MAX_PAIRS = 50_000;

interface Statement {
  hunk: Hunk;
  features: Set<number>;
}

export const survivesIn = (text: ReadonlySet<number>) => (line: Statement) =>
  shareIn(line.features, text) >= SURVIVING_SHARE;

export const mostlySurvive = (lines: readonly Statement[], text: ReadonlySet<number>): boolean =>
  lines.filter(survivesIn(text)).length * 2 >= lines.length;

/** The lines that a part took away or brought, and that say something: no frontmatter, heading or index entry. */
function statementsOf(text: string, { hunks }: Part, side: 'removed' | 'added'): Statement[] {
  const { lines } = new MemoryDocument(text);
  return hunks.flatMap((hunk) =>
    (hunk.references.length > 0 ? [] : hunk[side])
      .flatMap((number) => lines[number - 1] ?? [])
      .filter(({ kind }) => !['frontmatter', 'heading', 'fence'].includes(kind))
      .map((line) => ({ hunk, features: featuresOf(line.text) }))
      .filter(({ features }) => features.size > 0),
  );
}

const wordsOf = (lines: readonly Statement[]): Set<number> => new Set(lines.flatMap(({ features }) => [...features]));

export const lostBy = (dataDir: string, part: Part): Statement[] =>
  statementsOf(textsOf(dataDir, part.change)?.before ?? '', part, 'removed');

export const gainedBy = (dataDir: string, part: Part): Set<number> =>
  wordsOf(statementsOf(textsOf(dataDir, part.change)?.after ?? '', part, 'added'));

function removalRuns(changes: readonly FileChange[]): FileChange[][] {
  const runs: FileChange[][] = [];
  for (const change of changes.filter(({ kind }) => kind === 'removed')) {
    const follows = (last?: FileChange) => last && change.at - last.at <= BURST_MS && mayShareAuthor(last, change);
    const run = runs.findLast((each) => follows(each.at(-1)));
    if (run) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

/** A note that came with a deleted note's last version, long before the deletion, is only alike. */
const livedBeside = (note: FileChange, removal: FileChange): boolean =>
  Math.abs(note.at - removal.since) < ONE_LOOK_MS && removal.at - note.at > BURST_MS;

/** Those of `written` that took over the text of a deleted note. */
function heirsOf(dataDir: string, removals: readonly FileChange[], written: readonly FileChange[]): FileChange[] {
  if (written.length === 0 || removals.length * written.length > MAX_PAIRS) return [];
  const losses = removals.map((change) => {
    const lines = lostBy(dataDir, whole(change));
    return { change, lines, all: wordsOf(lines) };
  });
  const deleted = new Set(removals.map(({ path }) => path));
  const lostWords = losses.flatMap(({ all }) => [...all]);
  const older = groupBy(lostWords, (feature) => feature);
  return written.filter((heir) => {
    // What was written to a note before its deletion is what the clean-up started from.
    if (deleted.has(heir.path)) return false;
    const near = losses.filter(({ change }) => gapBetween(change, heir) <= BURST_MS && !livedBeside(heir, change));
    if (near.length === 0) return false;
    if (near.some(({ change }) => change.before === heir.after)) return true;
    const [gained, own] = [gainedBy(dataDir, whole(heir)), wordsOf(lostBy(dataDir, whole(heir)))];
    const inherited = [...gained].filter((feature) => older.has(feature) || own.has(feature));
    if (inherited.length < gained.size * INHERITED_SHARE) return false;
    return near.some(({ lines, all }) => {
      if (all.size < 2) return false;
      // Words that the deleted notes have in common would also be in a new note of their kind.
      const telling = new Set([...all].filter((feature) => older.get(feature)?.length === 1));
      if (removals.length > 1 && shareIn(telling, gained) >= REWORDED_SHARE) return true;
      return mostlySurvive(lines, gained);
    });
  });
}

/**
 * The bursts among one folder's changes to notes, which come oldest first. Each is some deletions and the writes that
 * took over their text. Being close in time makes no write a part of one.
 */
export function findCleanUps(dataDir: string, changes: readonly FileChange[]): FileChange[][] {
  const free = new Set(changes.filter(({ kind }) => kind !== 'removed'));
  return removalRuns(changes).flatMap((removals) => {
    const written = [...free].filter((change) => removals.every((each) => mayShareAuthor(each, change)));
    const heirs = heirsOf(dataDir, removals, written);
    if (heirs.length === 0 && removals.length < MANY_REMOVALS) return [];
    for (const heir of heirs) free.delete(heir);
    return [[...removals, ...heirs]];
  });
}

const isRewording = ({ change, hunks }: Part): boolean =>
  change.kind === 'changed' && hunks.some(({ added, removed }) => added.length > 0 && removed.length > 0);

/**
 * For each file of an item, the lines that it lost in whole or in part. A rewording may be a clean-up's though it took
 * over no deleted text, so it has such a list too, if it lost anything.
 */
export function droppedBy(dataDir: string, { parts, isCleanUp }: { parts: readonly Part[]; isCleanUp: boolean }) {
  if (!isCleanUp && !parts.some(isRewording)) return undefined;
  const last = new Map(parts.toSorted((a, b) => a.change.at - b.change.at).map(({ change }) => [change.path, change]));
  const { dropped } = compareWording(
    parts.map(({ change }) => textsOf(dataDir, change)?.before ?? ''),
    [...last.values()].map((change) => textsOf(dataDir, change)?.after ?? ''),
  );
  const byPart = groupBy(dropped, ({ source }) => source);
  const files = parts.flatMap(({ change, hunks }, at) => {
    const removed = new Set(hunks.flatMap((hunk) => (hunk.references.length > 0 ? [] : hunk.removed)));
    const own = byPart.get(at)?.filter(({ line }) => removed.has(line)) ?? [];
    return own.length > 0 ? { path: change.path, lines: own.map(({ text }) => text) } : [];
  });
  return isCleanUp || files.length > 0 ? files : undefined;
}
