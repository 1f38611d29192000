// Makes items of one folder's changes: a note with its index line, a clean-up, or the rest of an index's change.

import { addToGroup, groupBy } from '../base/group-by';
import { linesOf } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import { INDEX_NAME } from '../loader/index-cut';
import { linkResolver } from '../projects/link-targets';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { type Pool, task } from '../system/pool';
import { findCleanUps } from './clean-ups';
import { type FileChange, gapBetween, isIndex, mayShareAuthor, type Part, textsOf } from './file-change';
import type { Hunk } from './hunks';

/** An edit of an index line belongs to an edit of its note that is at most this far away. */
export const PAIR_MS = 10 * 60_000;

export interface Group {
  /** The change that gives the item its id. */
  lead: FileChange;
  isCleanUp: boolean;
  parts: Part[];
  /** For each index hunk of the folder that came with a note: that note's change. */
  owners: ReadonlyMap<Hunk, FileChange>;
}

/** Which change of a note an index entry came with. A new or removed entry finds its note's coming or going at any time. */
function ownerOf(index: FileChange, { added, removed }: Hunk, candidates: FileChange[]): FileChange | undefined {
  const kind = removed.length === 0 ? 'added' : added.length === 0 ? 'removed' : undefined;
  const nearest = candidates
    .filter(({ machine }) => machine === index.machine)
    .sort((a, b) => Math.abs(a.at - index.at) - Math.abs(b.at - index.at));
  return (
    nearest.find((note) => note.kind === kind) ??
    nearest.find((note) => mayShareAuthor(note, index) && gapBetween(note, index) <= PAIR_MS)
  );
}

/** Returns a test for the hunks that only arrange an index: they change its headings, or move its lines. */
function frameTest(dataDir: string, index: FileChange): (hunk: Hunk) => boolean {
  const { before = '', after = '' } = textsOf(dataDir, index) ?? {};
  const arranges = (text: string, other: string) => {
    const [{ lines }, known] = [new MemoryDocument(text), new Set(linesOf(other))];
    return (number: number): boolean => {
      const { kind = 'blank', text: line = '' } = lines[number - 1] ?? {};
      return kind === 'blank' || kind === 'heading' || known.has(line);
    };
  };
  const [mayGo, mayCome] = [arranges(before, after), arranges(after, before)];
  return ({ removed, added }) => removed.every(mayGo) && added.every(mayCome);
}

/** Joins the parts that are of one change. */
export function joined(parts: readonly Part[]): Part[] {
  const inOrder = (some: Part[]): Hunk[] => some.flatMap(({ hunks }) => hunks).sort((a, b) => a.number - b.number);
  return [...groupBy(parts, ({ change }) => change)]
    .map(([change, some]) => ({ change, hunks: inOrder(some) }))
    .sort((a, b) => Number(isIndex(a.change)) - Number(isIndex(b.change)));
}

interface Grouping {
  dataDir: string;
  home: string;
  folder: string;
  /** Oldest first. */
  changes: FileChange[];
}

/** Minor hunks are in no group. */
function groupChanges({ dataDir, home, folder, changes }: Grouping): Numbered {
  const positions = new Map(changes.map((change, at) => [change, at]));
  const numberOf = (change?: FileChange) => positions.get(change as FileChange) as number;
  const disk = new Disk(nodeVolume);
  const major = (change: FileChange): Hunk[] => change.hunks.filter(({ isMinor }) => !isMinor);
  const indexes = changes.filter((change) => isIndex(change) && change.kind !== 'removed');
  const notes = changes.filter((change) => !indexes.includes(change));
  const files = [...groupBy(notes, ({ path }) => disk.relative(folder, path))].map(([name, own]) => ({ name, own }));
  const find = linkResolver(disk, folder, home, files);

  const parts = new Map<FileChange, Part[]>(notes.map((change) => [change, [{ change, hunks: major(change) }]]));
  const owners: Numbered['owners'] = [];
  for (const change of indexes) {
    for (const hunk of major(change)) {
      const named = hunk.references.flatMap((reference) => find(reference, INDEX_NAME)?.own ?? []);
      const owner = ownerOf(change, hunk, named) ?? change;
      if (owner !== change) owners.push([numberOf(change), hunk.number, numberOf(owner)]);
      addToGroup(parts, owner, { change, hunks: [hunk] });
    }
  }

  const take = (change: FileChange): Part[] => {
    const own = parts.get(change) ?? [];
    parts.delete(change);
    return own;
  };
  const takeFrame = (index: FileChange): Part[] => {
    const isFrame = frameTest(dataDir, index);
    const byKind = groupBy(take(index), ({ hunks }) => hunks.every(isFrame));
    const rest = byKind.get(false);
    if (rest) parts.set(index, rest);
    return byKind.get(true) ?? [];
  };
  const groupOf = (lead: FileChange | undefined, isCleanUp: boolean, own: Part[]): Numbered['groups'][number] => ({
    lead: numberOf(lead),
    isCleanUp,
    parts: joined(own).map(({ change, hunks }) => [numberOf(change), hunks.map(({ number }) => number)]),
  });
  const cleanUps = findCleanUps(dataDir, notes).map((members) => {
    const own = members.flatMap(take);
    const frame = [...new Set(own.map(({ change }) => change))].filter((each) => parts.has(each)).flatMap(takeFrame);
    return groupOf(members[0], true, [...own, ...frame]);
  });
  return { groups: [...cleanUps, ...[...parts].map(([lead, own]) => groupOf(lead, false, own))], owners };
}

/** Groups with numbers in place of changes and hunks. The caller has those, and a copy could take it long to read. */
interface Numbered {
  groups: { lead: number; isCleanUp: boolean; parts: [change: number, hunks: number[]][] }[];
  owners: [change: number, hunk: number, owner: number][];
}

const numberedGroups = task('group', groupChanges);

export async function groupsOn(pool: Pool | undefined, grouping: Grouping): Promise<Group[]> {
  const found = await numberedGroups(pool, grouping);
  const changeAt = (at: number) => grouping.changes[at] as FileChange;
  const hunkAt = (at: number, number: number) => changeAt(at).hunks[number] as Hunk;
  const owners = new Map(found.owners.map(([at, number, owner]) => [hunkAt(at, number), changeAt(owner)]));
  return found.groups.map(({ lead, isCleanUp, parts }) => ({
    lead: changeAt(lead),
    isCleanUp,
    parts: parts.map(([at, numbers]) => ({ change: changeAt(at), hunks: numbers.map((each) => hunkAt(at, each)) })),
    owners,
  }));
}
