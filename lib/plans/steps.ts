// The file operations of one step. New bytes are staged beside their place, and the old file is kept there under
// another name until the plan ends, so that going back needs no free space.

import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import type { Step } from '../history/applied-plans';
import { requireObject, storeObject } from '../store/objects';
import { bytesAt, flush, hashAt } from '../system/files';

const beside = (id: string, { path: file }: Step, role: 'new' | 'old'): string =>
  path.join(path.dirname(file), `.memoscope-${id}-${hashOf(file).slice(0, 8)}.${role}`);

const isThere = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export const conflictAt = (file: string): Refusal => new Refusal(409, 'plan.conflict', { path: file });

/** Gives a file a second name that must be free. False where the file system has no hard links. */
function linked(from: string, to: string): boolean {
  try {
    fs.linkSync(from, to);
    return true;
  } catch (error) {
    if (['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return false;
    throw error;
  }
}

function writeStaged(staged: string, step: Step, bytes: Buffer): void {
  fs.rmSync(staged, { force: true });
  fs.writeFileSync(staged, bytes, { flag: 'wx', mode: step.mode === undefined ? 0o666 : 0o600 });
  flush(staged);
  const old = fs.statSync(step.path, { throwIfNoEntry: false });
  if (old && process.getuid?.() === 0) fs.chownSync(staged, old.uid, old.gid);
  if (step.mode !== undefined) fs.chmodSync(staged, step.mode);
}

export function stage(dataDir: string, id: string, step: Step): void {
  if (step.after === null || step.link) return;
  // Replacing a file by name would get around its own permissions.
  if (step.before !== null) fs.accessSync(step.path, fs.constants.W_OK);
  writeStaged(beside(id, step, 'new'), step, requireObject(dataDir, step.after, step.path));
}

/** Puts a step into effect. It throws if the file is not as expected just before, or turns out not to have been. */
export function perform(id: string, step: Step): void {
  const [staged, old] = [beside(id, step, 'new'), beside(id, step, 'old')];
  if (hashAt(step.path) !== step.before) throw conflictAt(step.path);
  if (step.after === null) fs.renameSync(step.path, old);
  else if (step.link) fs.symlinkSync(step.link, step.path);
  else if (step.before === null) {
    if (!linked(staged, step.path)) fs.renameSync(staged, step.path);
  } else {
    linked(step.path, old);
    fs.renameSync(staged, step.path);
  }
  if (step.before !== null && isThere(old) && hashAt(old) !== step.before) throw conflictAt(step.path);
}

/** Takes a step back, if it took effect. A file that someone has changed since is left. */
export function revert(dataDir: string, id: string, step: Step): void {
  const [staged, old] = [beside(id, step, 'new'), beside(id, step, 'old')];
  if (step.before === null && step.link && isThere(step.path)) {
    if (fs.lstatSync(step.path).isSymbolicLink()) fs.rmSync(step.path);
    return;
  }
  if (hashAt(step.path) !== step.after) return;
  if (step.before === null) fs.rmSync(step.path, { force: true });
  else if (isThere(old)) fs.renameSync(old, step.path);
  else if (step.after !== null) {
    writeStaged(staged, step, requireObject(dataDir, step.before, step.path));
    fs.renameSync(staged, step.path);
  }
}

/** Removes a step's helper files. Returns the hash of what an outside writer still put into the old file, if anything. */
export function tidy(dataDir: string, id: string, step: Step): string | undefined {
  const old = beside(id, step, 'old');
  const bytes = step.link ? undefined : bytesAt(old);
  const isStray = bytes && hashOf(bytes) !== step.before && hashOf(bytes) !== hashAt(step.path);
  const stray = isStray ? storeObject(dataDir, bytes, true) : undefined;
  for (const file of [old, beside(id, step, 'new')]) fs.rmSync(file, { force: true });
  return stray;
}

/** Removes those of the folders that are empty, innermost first. */
export function removeEmpty(folders: readonly string[]): void {
  for (const folder of folders.toReversed())
    if (isThere(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}
