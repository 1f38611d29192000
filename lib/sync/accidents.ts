// A folder that was wiped or put back from a backup looks like one that was cleaned up. Only people can tell, so they
// are asked, and until then nothing of it travels.

import { groupBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { splitLines } from '../document/lines';
import { findReferences } from '../document/model';
import { historyOf } from '../history/versions';
import { INDEX_NAME } from '../loader/index-cut';
import { storedText } from '../store/objects';
import { type Agreements, lastSeen } from './agreements';
import { folderMark } from './folder-mark';
import type { LocalFiles } from './local-files';
import { type FolderSince, movedOutside, type OutsideChange, outsideChanges } from './outside-changes';
import { bodyOf, type Named, type Pair, type TextOf } from './pairs';
import { blobOf } from './repository';

/** What people say of such a folder: bring back what was shared, or let its losses travel. */
export type EmptiedAnswer = 'restore' | 'delete';

interface Evidence extends FolderSince {
  local: LocalFiles;
  /** Whether the remote ever had this text under this name. */
  wasShared(name: string, blob: string): boolean;
  /** When the remote's text of a file was written, if that is known. */
  sharedAt(file: Named): number | undefined;
}

/** Each of these carries a whole folder or layer. */
const MAIN_FILES = [INDEX_NAME, 'CLAUDE.md'];

const statementsOf = (text = ''): string[] =>
  splitLines(text)
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

/** The files that are gone or blank, if they are a main file, or most of the notes, rules or archive. Otherwise none. */
function emptiedFiles(shared: readonly Pair[], pairs: readonly Pair[], textOf: TextOf): Pair[] {
  const missing = shared.filter(({ ours }) => !ours || textOf(ours.blob)?.trim() === '');
  if (missing.length === 0) return [];
  // A note whose every line went into another was merged.
  const edited = pairs.flatMap(({ base, ours }) => (ours && ours.blob !== base?.blob ? ours : []));
  const written = new Set(edited.flatMap(({ blob }) => statementsOf(textOf(blob))));
  const isMerged = ({ name, base }: Pair): boolean => {
    const lines = MAIN_FILES.includes(name) ? [] : statementsOf(bodyOf(base && textOf(base.blob)));
    return lines.length > 0 && lines.every((line) => written.has(line));
  };
  const gone = new Set(missing.filter((pair) => !isMerged(pair)));
  const kindOf = ({ name, base }: Pair): string =>
    MAIN_FILES.includes(name) ? 'main' : base?.name.startsWith('archive/') ? 'archive' : 'notes';
  const isEmptied = [...groupBy(shared, kindOf)].some(([kind, some]) => {
    const count = some.filter((pair) => gone.has(pair)).length;
    return kind === 'main' || gone.size === shared.length ? count > 0 : count > Math.max(1, some.length / 2);
  });
  return isEmptied ? [...gone] : [];
}

/** Whether the other machines would lose a line. */
function losesLines({ base, ours, theirs }: Pair, textOf: TextOf): boolean {
  if (!base || !theirs) return false;
  const kept = new Set(statementsOf(ours && textOf(ours.blob)));
  return statementsOf(textOf(base.blob)).some((line) => !kept.has(line));
}

/** Whether `text` has nothing left of `before`: no words at all, or in a main file none of its lines and links. */
function wipes(name: string, before: string, text: string): boolean {
  if (bodyOf(text) === '') return bodyOf(before) !== '';
  if (!MAIN_FILES.includes(name)) return false;
  const linesIn = (each: string): string[] => statementsOf(each).filter((line) => !line.startsWith('#'));
  const linksIn = (each: string): string[] => findReferences(each).map(({ target }) => target);
  const [old, kept] = [linesIn(before), new Set(linesIn(text))];
  // Links take parsing to find, and an ordinary edit keeps a line.
  if (old.length <= 1 || old.some((line) => kept.has(line))) return false;
  for (const link of linksIn(text)) kept.add(link);
  return ![...old, ...linksIn(before)].some((part) => kept.has(part));
}

/** The versions that the history has of a pair's file here, and those of them from after the last sync. */
function versionsOf({ store, local, folder, agreed }: Evidence, { name, ours }: Pair) {
  const file = local.files.get(ours?.name ?? name)?.path ?? store.disk.path.join(folder, name);
  const versions = historyOf(store, file)?.versions ?? [];
  return { versions, since: versions.filter(({ at }) => at > (agreed.at ?? Number.POSITIVE_INFINITY)) };
}

/** The texts that other programs gave a file, with those that only the history saw. */
function everyText(evidence: Evidence, { pair, texts }: OutsideChange): OutsideChange['texts'] {
  const recorded = versionsOf(evidence, pair).since.filter(({ by }) => by !== 'plan');
  return [...texts, ...recorded.flatMap(({ hash }) => storedText(evidence.store.dataDir, hash) ?? [])];
}

/**
 * Whether another program has returned a file to a text from before the agreed one, by either side's history. Where a
 * hook saw Claude do it, that is an edit like any other, as when it takes out the line that it added last.
 */
function stepsBack(evidence: Evidence, change: OutsideChange): boolean {
  const [{ textOf, wasShared }, { pair, texts }] = [evidence, change];
  const { name, base, ours } = pair;
  const { versions, since } = versionsOf(evidence, pair);
  const baseHash = hashOf((base && textOf(base.blob)) ?? '');
  const baseAt = versions.findLastIndex(({ hash }) => hash === baseHash);
  const older = new Set(versions.slice(0, Math.max(0, baseAt)).map(({ hash }) => hash));
  const isClaudes = (hash: string): boolean => since.find((each) => each.hash === hash)?.writer !== undefined;
  const isOlder = (text: string | null): boolean =>
    text !== null &&
    blobOf(text) !== base?.blob &&
    !isClaudes(hashOf(text)) &&
    (older.has(hashOf(text)) || wasShared(name, blobOf(text)));
  if (isOlder(texts.at(-1) ?? null) && texts.at(-1) === (ours && textOf(ours.blob))) return true;
  // The older text may have been written on since.
  return losesLines(pair, textOf) && everyText(evidence, change).some(isOlder);
}

/** A backup can hold texts that no history saw. It then shows by the folder or by the times of its files. */
function isPutBack({ store, folder, agreed, local, sharedAt }: Evidence, changes: readonly OutsideChange[]): boolean {
  const { at, folderMark: mark } = agreed;
  if (at === undefined) return false;
  /** The time that a file shows, if it has been written since the last sync. */
  const rewrittenAs = (name: string): number | undefined => {
    const item = store.disk.volume.item(local.files.get(name)?.path ?? folder);
    return item.kind === 'file' && (item.changedMs ?? 0) > at ? item.mtimeMs : undefined;
  };
  const unchanged = [...lastSeen(agreed)].filter(([name, blob]) => local.files.get(name)?.blob === blob);
  const hasOldFile = changes.some(({ pair: { base, ours }, isPlanned }) => {
    if (!base || ours?.name !== base.name || isPlanned) return false;
    // Times lose their fractions of a millisecond when they are copied.
    return (rewrittenAs(base.name) ?? at) + 1 < Math.min(at, sharedAt(base) ?? at);
  });
  return (
    (mark !== undefined && mark !== folderMark(folder)) ||
    hasOldFile ||
    (unchanged.length > 0 && unchanged.every(([name]) => rewrittenAs(name) !== undefined))
  );
}

/**
 * The arriving files that a former remote had deleted. A machine that missed the deletion sends one to a new remote, but
 * so does one that has brought it back on purpose. One with a line of a file that the remote removes may be that file.
 */
export function revivedFiles(
  pairs: readonly Pair[],
  place: string,
  deleted: Agreements['deleted'],
  textOf: TextOf,
): [string, string][] {
  if (deleted.length === 0) return [];
  const known = new Set(deleted.map((each) => each.join()));
  const linesIn = ({ blob }: Named): string[] => statementsOf(bodyOf(textOf(blob)));
  const leaving = new Set(pairs.flatMap(({ base, ours, theirs }) => (base && ours && !theirs ? linesIn(ours) : [])));
  const isRevived = (file: Named): boolean =>
    known.has(`${place}/${file.name},${file.blob}`) && !linesIn(file).some((line) => leaving.has(line));
  const arriving = pairs.flatMap(({ base, ours, theirs }) => (theirs && !base && !ours ? theirs : []));
  return arriving.filter(isRevived).map(({ name, blob }) => [name, blob]);
}

/** The files whose change must not travel until people have said that they meant it. */
export function suspectFiles(evidence: Evidence, pairs: readonly Pair[]): Pair[] {
  const { agreed, textOf, wasShared } = evidence;
  const shared = pairs.filter(({ base, theirs }) => base && theirs && textOf(theirs.blob)?.trim() !== '');
  const emptied = emptiedFiles(shared, pairs, textOf);
  const changes = outsideChanges(evidence, pairs);
  const older = changes.filter((change) => stepsBack(evidence, change));
  const losing = changes.filter(({ pair }) => losesLines(pair, textOf));
  const isWiped = (change: OutsideChange): boolean => {
    const { name, base, ours } = change.pair;
    // Whoever deletes a note that was cut to nothing has not seen what it held.
    const texts = ours ? change.texts : everyText(evidence, change);
    const before = textOf(base?.blob ?? '') ?? '';
    return change.isMovedOut || texts.some((text) => text !== null && wipes(name, before, text));
  };
  const isSuspect =
    agreed.isEmptied ||
    emptied.length + older.length > 0 ||
    losing.some(isWiped) ||
    (losing.length > 0 && isPutBack(evidence, changes));
  if (!isSuspect) return [];
  // An index or a note that was written afresh in an emptied folder continues nothing.
  const isInEmptied = ({ name }: Pair) => agreed.isEmptied || (emptied.length > 0 && name === INDEX_NAME);
  const afresh = shared.filter((pair) => isInEmptied(pair) && losesLines(pair, textOf));
  // A backup also takes notes out of the archive again.
  const movedBack = movedOutside(evidence, shared).filter(({ ours }) => ours && wasShared(ours.name, ours.blob));
  return [...new Set([...emptied, ...afresh, ...movedBack, ...[...older, ...losing].map(({ pair }) => pair)])];
}
