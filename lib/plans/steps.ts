// The file operations of one step. A file is never overwritten in place or removed unread: it gets a second name
// first, and is looked at again afterwards, because other programs may write to it at any moment.

import fs from 'node:fs';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import type { FileStep } from '../history/applied-plans';
import { readObject, requireObject } from '../store/objects';
import { bytesAt, errorCode, flush, hashAt, renameFile } from '../system/files';
import { hashInPlace, isSameFile, isThere, sideFiles, wasPerformed } from './progress';

const NEWLINE = 0x0a;

/** What the steps of one plan have in common. */
export interface Site {
  /** The plan's id, which names its side files. */
  id: string;
  dataDir: string;
  platform: NodeJS.Platform;
}

export const conflictAt = (file: string): Refusal => new Refusal(409, 'plan.conflict', { path: file });

/** Gives a file a second name that must be free. False where the file system has no hard links. */
function linked(from: string, to: string): boolean {
  try {
    fs.linkSync(from, to);
    return true;
  } catch (error) {
    if (['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EISDIR'].includes(errorCode(error))) return false;
    throw error;
  }
}

/** Puts `next` in a file's place, with no moment at which there is no file. The former one stays as `aside`. */
function swap(file: string, next: string, aside: string, platform: NodeJS.Platform): void {
  fs.rmSync(aside, { force: true });
  if (!linked(file, aside)) fs.copyFileSync(file, aside);
  renameFile(next, file, platform, () => {
    if (hashAt(file) !== hashAt(aside)) throw conflictAt(file);
  });
}

function setTime({ mtime }: FileStep, file: string): void {
  if (mtime !== undefined) fs.utimesSync(file, new Date(), mtime / 1000);
}

function writeLike(step: FileStep, file: string, bytes: Buffer): void {
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, bytes, { flag: 'wx', mode: step.mode === undefined ? 0o666 : 0o600 });
  flush(file);
  const old = fs.statSync(step.path, { throwIfNoEntry: false });
  if (old && process.getuid?.() === 0) fs.chownSync(file, old.uid, old.gid);
  if (step.mode !== undefined) fs.chmodSync(file, step.mode);
  setTime(step, file);
}

export function stage({ id, dataDir }: Site, step: FileStep): void {
  if (step.after === null || step.link) return;
  // Replacing a file by name would get around its own permissions.
  if (step.before !== null) fs.accessSync(step.path, fs.constants.W_OK);
  writeLike(step, sideFiles(id, step).staged, requireObject(dataDir, step.after, step.path));
}

/** Puts a step into effect. It throws if the file is not as expected just before, or turns out not to have been. */
export function perform({ id, platform }: Site, step: FileStep): void {
  const { staged, old } = sideFiles(id, step);
  if (hashInPlace(step) !== step.before) throw conflictAt(step.path);
  if (step.after === null) renameFile(step.path, old, platform);
  else if (step.link) fs.symlinkSync(step.link, step.path);
  else if (step.before !== null) swap(step.path, staged, old, platform);
  else if (!linked(staged, step.path)) renameFile(staged, step.path, platform);
  if (step.before !== null && !step.link && hashAt(old) !== step.before) throw conflictAt(step.path);
}

/** Gives a file's other hard links the new text too, by putting the old file back with it. The plan must stand. */
export function keepHardLinks({ id, dataDir, platform }: Site, step: FileStep): void {
  const { old, withdrawn } = sideFiles(id, step);
  const hasOtherNames = (fs.lstatSync(old, { throwIfNoEntry: false })?.nlink ?? 0) > 1 && !isSameFile(old, step.path);
  if (!hasOtherNames || step.link || step.after === null || hashInPlace(step) !== step.after) return;
  if (![step.before, step.after].includes(hashAt(old))) return;
  fs.writeFileSync(old, requireObject(dataDir, step.after, step.path));
  flush(old);
  setTime(step, old);
  swap(step.path, old, withdrawn, platform);
}

/** Takes back a step that took effect. */
export function revert({ id, dataDir, platform }: Site, step: FileStep): void {
  const { old, withdrawn } = sideFiles(id, step);
  if (step.before === null) renameFile(step.path, withdrawn, platform);
  else if (step.after === null) {
    if (isThere(old) && !isThere(step.path)) renameFile(old, step.path, platform);
  } else {
    if (!isThere(old)) writeLike(step, old, requireObject(dataDir, step.before, step.path));
    swap(step.path, old, withdrawn, platform);
  }
}

/** What a file holds after the stored text `hash`, if it still starts with that text. */
export function appendedTo(dataDir: string, hash: string | null, file: string): Buffer | undefined {
  const start = hash && readObject(dataDir, hash);
  if (!start || !fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const bytes = fs.readFileSync(file);
  return bytes.subarray(0, start.length).equals(start) ? bytes.subarray(start.length) : undefined;
}

/**
 * Saves what another program wrote to a file that has been set aside, and should hold the text `hash`. Lines that it
 * appended are appended to the file that is now in place. False if there is more to save than that.
 */
function carryOver(dataDir: string, step: FileStep, aside: string, hash: string | null): boolean {
  if (step.link || isSameFile(aside, step.path) || [null, hash].includes(hashAt(aside))) return true;
  const present = hashInPlace(step) ? bytesAt(step.path) : undefined;
  if (present && hashOf(present) === hashAt(aside)) return true;
  const added = appendedTo(dataDir, hash, aside);
  if (!added || !present) return false;
  const needsBreak = present.length > 0 && present.at(-1) !== NEWLINE && !/^\r?\n/.test(added.toString());
  fs.appendFileSync(step.path, needsBreak ? Buffer.concat([Buffer.of(NEWLINE), added]) : added);
  return true;
}

/**
 * Removes a step's side files. One that holds text found nowhere else in the folder stays as a copy, and so does the
 * old file with `keepsOld`. Returns the copy's path.
 */
export function tidy({ id, dataDir, platform }: Site, step: FileStep, keepsOld = false): string | undefined {
  const { staged, old, withdrawn, kept } = sideFiles(id, step);
  if (isThere(old) && wasPerformed(id, step) && (keepsOld || !carryOver(dataDir, step, old, step.before)))
    renameFile(old, kept, platform);
  else if (!carryOver(dataDir, step, withdrawn, step.after)) renameFile(withdrawn, kept, platform);
  // The staged file goes last: the old one without it would say that the step was performed.
  for (const file of [withdrawn, old, staged]) fs.rmSync(file, { force: true });
  return isThere(kept) ? kept : undefined;
}

/** Removes those of the folders that are empty, innermost first. */
export function removeEmpty(folders: readonly string[]): void {
  for (const folder of folders.toReversed()) {
    try {
      fs.rmdirSync(folder);
    } catch {
      // It holds something, or is gone already.
    }
  }
}
