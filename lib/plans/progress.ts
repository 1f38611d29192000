// How far a step of a plan has got, read from the disk alone, so that it can also be told after a kill.

import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import type { FileStep } from '../history/applied-plans';
import { hashAt } from '../system/files';

/** The files that a step keeps beside its own while the plan runs, and the copy that it may leave for good. */
export function sideFiles(id: string, { path: file }: FileStep) {
  const stem = path.join(path.dirname(file), `.memoscope-${id}-${hashOf(file).slice(0, 8)}`);
  return {
    /** The new bytes, before they are put in place. */
    staged: `${stem}.new`,
    /** The file that was there, so that going back needs no free space. */
    old: `${stem}.old`,
    /** The new file after it was taken back, until it is certain that nobody else wrote to it. */
    withdrawn: `${stem}.back`,
    /** It does not end in `.md`, so Claude Code does not load it. The name is cut to stay within a name's limit. */
    kept: path.join(path.dirname(file), `${[...path.basename(file)].slice(0, 55).join('')}.kept-${id}`),
  };
}

const statsOf = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false, bigint: true });

export const isThere = (file: string): boolean => statsOf(file) !== undefined;

export function isSameFile(a: string, b: string): boolean {
  const first = statsOf(a);
  return first !== undefined && first.ino === statsOf(b)?.ino;
}

/** Whether a step's file is there. Where only the letter case changes, the other spelling does not count. */
export function isPresent({ path: file, caseOnly }: Pick<FileStep, 'path' | 'caseOnly'>): boolean {
  return isThere(file) && (!caseOnly || fs.readdirSync(path.dirname(file)).includes(path.basename(file)));
}

/** The hash of what is in a step's place: null for nothing, and undefined for something of another kind. */
export function hashInPlace(step: FileStep): string | null | undefined {
  if (!isPresent(step)) return null;
  const stats = statsOf(step.path);
  if (!step.link) return stats?.isFile() ? hashAt(step.path) : undefined;
  // A link is the same link whatever has happened to its target.
  return stats?.isSymbolicLink() && fs.readlinkSync(step.path) === step.link ? (step.before ?? step.after) : undefined;
}

export function wasPerformed(id: string, step: FileStep): boolean {
  const { staged, old, kept } = sideFiles(id, step);
  return step.before === null ? isSameFile(staged, step.path) : !isThere(staged) && (isThere(old) || isThere(kept));
}

/** `overwritten`: someone changed the file after the step. `blocked`: someone changed it before. */
type Progress = 'waiting' | 'done' | 'overwritten' | 'blocked';

export function progressOf(id: string, step: FileStep): Progress {
  const hash = hashInPlace(step);
  if (hash === step.before) return 'waiting';
  if (wasPerformed(id, step)) return hash === step.after ? 'done' : 'overwritten';
  // Links, and disks without hard links, leave no trace of a step but its result.
  return hash === step.after && !isThere(sideFiles(id, step).staged) ? 'done' : 'blocked';
}
