import { posix } from 'node:path';
import { isAside, isSample, isSource } from '../../base/file-roles';
import { type Checkout, isBehindLink, isOnDisk } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';
import { moveFollower } from './moves';
import { areAlike } from './new-name';
import { PathIndex } from './path-index';
import type { PathReadings } from './readings';
import { COMMIT_DELAY_MS, type Evidence, type Proof, type Written } from './types';

/** Many tools and projects have a file of such a name, so by itself it need not mean this repository's. */
const COMMON_NAME =
  /^(?:\.env.*|(?:index|main|app|config|settings|utils?|types|test|setup|data|readme|claude|agents|memory|skill|todo|changelog|package|manifest|requirements)\.[\w.]+|.*[.-]lock(?:\.\w+)?|[^.]+)$/i;

/** Where frameworks make a route of each file or folder. */
const ROUTE_FOLDER = /(?:^|\/)(?:app|pages|routes|api)\//;

/** How many files a short path may have stood for. */
const MAX_MEANINGS = 3;

/** Proves that paths were in a repository when a line was written, and are no longer. */
export function gonePathsIn(checkout: Checkout, history: RepositoryHistory, present: PathIndex) {
  const past = new PathIndex(history.versions.keys());
  const moves = moveFollower(checkout, history);
  const isPastFolder = (path: string): boolean => !history.versions.has(path);

  /** The paths of the history that a mention may have meant, whenever it was written. */
  function candidatesFor({ exact, tail, isFolder }: PathReadings): string[] {
    const whole = exact.flatMap((path) =>
      past.endingIn(path, isFolder).filter((each) => each.normalize('NFC').startsWith(path)),
    );
    return [...new Set([...whole, ...(tail ? past.endingIn(tail, isFolder) : [])])];
  }

  async function prove(readings: PathReadings, whenWritten: () => Promise<Written>): Promise<Proof | undefined> {
    const { exact, tail = '', isLocal, isFolder, isExact } = readings;
    const candidates = candidatesFor(readings);
    if (candidates.every((path) => present.has(path))) return undefined;
    const written = await whenWritten();
    const { held, isLate } = heldAmong(candidates, written);
    const whole = held.find((path) => exact.some((each) => path.normalize('NFC').startsWith(each)));
    // A short path that had its gaps from the start still leads to the file.
    const isVague = (!tail.includes('/') && COMMON_NAME.test(tail)) || present.resembling(tail).length > 0;
    const namesakes = tail ? present.endingIn(tail, isFolder) : [];
    if (whole === undefined && (isVague || namesakes.length > 0)) return undefined;
    const evidence = await lastRemovalOf(whole === undefined ? held : [whole]);
    if (!evidence) return undefined;
    // A file's bare name is as good after a move. A path that fitted another file from the start may have meant that.
    const isFromBase = isExact || (isLocal && whole === exact[0]);
    const tellsPlace = isExact || isFolder || tail.includes('/');
    const mayMeanOther = !isFromBase && !evidence.now && namesakes.some((path) => wasHeld(path, written, 0));
    if (namesakes.length > 0 && (!tellsPlace || mayMeanOther)) return undefined;
    // Instructions that name a whole path mean that path, whenever it came.
    const isSure = !isLate || (whole !== undefined && written.commit !== undefined);
    // Test data is often a copy of the real thing, which lies outside the repository and has the same name.
    const isData = !isSource(evidence.was) && !evidence.was.endsWith('.md') && !isPastFolder(evidence.was);
    const mayBeCopy = whole === undefined && isData && isAside(evidence.was) && !isAside(tail);
    // A framework's instructions may speak of the projects that are made from its template.
    const isInTemplate = !isSample(evidence.was) && present.endingIn(evidence.was).some((path) => isSample(path));
    return { evidence, isDoubtful: isSure && !mayBeCopy && !isInTemplate ? undefined : true };
  }

  /** Proves that the file is gone which a name stood for. */
  async function proveNamed(name: string, whenWritten: () => Promise<Written>): Promise<Proof | undefined> {
    const isRoute = name.startsWith('/');
    const candidates = past
      .standingFor(name)
      .filter((path) => (isRoute ? ROUTE_FOLDER.test(path) && name.lastIndexOf('/') > 0 : /.[A-Z_.-]/.test(name)));
    if (candidates.length === 0) return undefined;
    const { held, isLate } = heldAmong(candidates, await whenWritten());
    const removal = await lastRemovalOf(held);
    if (!removal) return undefined;
    const stem = removal.now && /^[\w-]+$/.test(name) ? posix.parse(removal.now).name : '';
    const now = areAlike(stem, name) ? stem : undefined;
    const evidence = { ...removal, was: name, now, path: removal.was };
    return { evidence, replacement: now, isDoubtful: isLate || undefined };
  }

  /** Those of the paths that were there when a line was written, or else those that came later. */
  function heldAmong(paths: readonly string[], written: Written): { held: string[]; isLate: boolean } {
    const onTime = paths.filter((path) => wasHeld(path, written, COMMIT_DELAY_MS));
    if (onTime.length > 0) return { held: onTime, isLate: false };
    return { held: paths.filter((path) => wasHeld(path, written, Number.POSITIVE_INFINITY)), isLate: true };
  }

  /** Whichever of several files was meant, it is gone since the last of them went. */
  async function lastRemovalOf(meant: readonly string[]): Promise<Evidence | undefined> {
    if (meant.length === 0 || meant.length > MAX_MEANINGS || meant.some((path) => mayBeThere(path))) return undefined;
    const removals = await Promise.all(meant.map((path) => removalOf(path)));
    if (removals.includes(undefined)) return undefined;
    const last = (removals as Evidence[]).reduce((a, b) => (b.date > a.date ? b : a));
    return removals.every((each) => each?.now === last.now) ? last : { ...last, now: undefined };
  }

  /** A file itself, or all the files that a folder ever held. */
  function filesAt(path: string): readonly string[] {
    return past.folders.has(path) ? past.filesIn(path) : [path];
  }

  /** Whether a file or folder was there when a line was written, or came within `delay` after. */
  function wasHeld(path: string, { time, commit }: Written, delay: number): boolean {
    const step = history.stepOf(commit);
    return filesAt(path).some((file) => {
      const turns = (history.versions.get(file) ?? []).filter(({ isNew, blob }) => isNew || !blob);
      return turns.some((added, at) => {
        const removal = turns[at + 1];
        const hadCome = (step !== undefined && added.step <= step) || history.madeBy(added).time <= time + delay;
        if (!added.isNew || !hadCome) return false;
        return !removal || (step === undefined ? history.madeBy(removal).time > time : removal.step > step);
      });
    });
  }

  function mayBeThere(path: string): boolean {
    return isBehindLink(checkout, path) || present.has(path) || isOnDisk(checkout, path);
  }

  async function removalOf(was: string): Promise<Evidence | undefined> {
    const lasts = filesAt(was).flatMap((file): Version | [] => history.versions.get(file)?.at(-1) ?? []);
    const isCommitted = lasts.every(({ blob }) => !blob);
    const last = lasts.reduce((a, b) => (b.step > a.step ? b : a));
    const step = isCommitted ? last.step - 1 : history.lastStep;
    const files = lasts.map(({ path }) => path).filter((file) => history.versionAt(file, step));
    const now = await (files.includes(was) ? moves.fileNow(was, step) : moves.folderNow(was, files, step));
    if (isCommitted && !now && moves.mayBeInSubmodule(last.step)) return undefined;
    return { ...history.dated(isCommitted ? history.madeBy(last) : undefined), was, now };
  }

  return { prove, proveNamed, isFolder: isPastFolder };
}
