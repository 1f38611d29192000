// A burst of merges and deletions in one memory folder, and the lines that did not survive it.

import { linesOf } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import { featuresOf } from '../document/similarity';
import { type FileChange, gapBetween, mayShareAuthor, type Part, textsOf } from './file-change';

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
/** Past this many pairs of a deleted and a written note, the deletions alone make the burst. */
const MAX_PAIRS = 50_000;

interface Statement {
  text: string;
  features: Set<number>;
}

function shareIn(features: ReadonlySet<number>, text: ReadonlySet<number>): number {
  let shared = 0;
  for (const feature of features) if (text.has(feature)) shared += 1;
  return shared / (features.size || 1);
}

const survivesIn = (text: ReadonlySet<number>) => (line: Statement) => shareIn(line.features, text) >= SURVIVING_SHARE;

/** The lines that a change took away and that said something: no frontmatter, heading or blank line. */
function lostBy(dataDir: string, { change, hunks }: Part): Statement[] {
  const { lines } = new MemoryDocument(textsOf(dataDir, change)?.before ?? '');
  return hunks
    .flatMap(({ removed, references }) => (references.length > 0 ? [] : removed))
    .flatMap((number) => lines[number - 1] ?? [])
    .filter(({ kind }) => !['frontmatter', 'heading', 'blank', 'fence'].includes(kind))
    .map(({ text }) => ({ text: text.trim(), features: featuresOf(text) }));
}

function gainedBy(dataDir: string, change: FileChange): Set<number> {
  const lines = linesOf(textsOf(dataDir, change)?.after ?? '');
  return featuresOf(change.hunks.flatMap(({ added }) => added.map((number) => lines[number - 1])).join('\n'));
}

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
    const lines = lostBy(dataDir, { change, hunks: change.hunks }).filter(({ features }) => features.size > 0);
    return { change, lines, all: new Set(lines.flatMap(({ features }) => [...features])) };
  });
  return written.filter((heir) => {
    const gained = gainedBy(dataDir, heir);
    return losses.some(({ change, lines, all }) => {
      if (gapBetween(change, heir) > BURST_MS || livedBeside(heir, change)) return false;
      if (change.before === heir.after) return true;
      if (all.size < 2) return false;
      if (removals.length > 1 && shareIn(all, gained) >= REWORDED_SHARE) return true;
      return lines.filter(survivesIn(gained)).length * 2 >= lines.length;
    });
  });
}

/**
 * The bursts among one folder's changes to notes, which come oldest first. A deletion that nothing watched has the time
 * of its discovery, so `timesOf` also gives that of the edit which took its index line away.
 */
export function findCleanUps(
  dataDir: string,
  changes: readonly FileChange[],
  timesOf: (change: FileChange) => number[],
): FileChange[][] {
  const free = new Set(changes.filter(({ kind }) => kind !== 'removed'));
  return removalRuns(changes).flatMap((removals) => {
    const written = [...free].filter((change) => removals.every((each) => mayShareAuthor(each, change)));
    const heirs = heirsOf(dataDir, removals, written);
    if (heirs.length === 0 && removals.length < MANY_REMOVALS) return [];
    const times = [...new Set(removals.flatMap(timesOf))];
    const meanwhile = written.filter(({ at }) => times.some((time) => Math.abs(time - at) <= BURST_MS));
    const members = new Set([...removals, ...heirs, ...(removals.length > 1 ? meanwhile : [])]);
    for (const member of members) free.delete(member);
    return [[...members]];
  });
}

/** For each file of a clean-up, the lines that it lost and that none of the clean-up's files has now. */
export function droppedBy(dataDir: string, parts: readonly Part[]): { path: string; lines: string[] }[] {
  const last = new Map(parts.toSorted((a, b) => a.change.at - b.change.at).map(({ change }) => [change.path, change]));
  const texts = [...last.values()].flatMap((change) => textsOf(dataDir, change)?.after || []);
  const [wordings, lines] = [texts.map(featuresOf), new Set(texts.flatMap(linesOf).map((line) => line.trim()))];
  return parts.flatMap((part) => {
    const dropped = lostBy(dataDir, part).filter(
      (line) => !lines.has(line.text) && !wordings.some((text) => survivesIn(text)(line)),
    );
    return dropped.length > 0 ? { path: part.change.path, lines: dropped.map(({ text }) => text) } : [];
  });
}
