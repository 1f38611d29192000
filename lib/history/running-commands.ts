// A shell command that runs in the background writes after its last hook has ended. So the hook leaves the files that
// it may write, and the history looks at those before it records anything. Hooks load this, so it imports no library.

import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../base/hash';
import { listMemoryFiles } from '../loader/memory-files';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { mtimeOf, writeWholeSync } from '../system/files';
import { SPOOL, type SpooledWrite, spoolWrite, textToSpool } from './spool';

/** Nothing tells when such a command has ended. A later change is taken for someone else's. */
const RUNS_FOR_MS = 30 * 60 * 1000;

export type Stamps = Record<string, string>;

interface RunningCommand {
  writer: Pick<SpooledWrite, 'conversation' | 'transcript' | 'toolUse' | 'cwd'>;
  /** The memory files and folders that it names, and their stamps before it began. */
  places: string[];
  stamps: Stamps;
  /** The files that it has written. A further change to one of them is someone else's too. */
  written: string[];
  until: number;
}

/** The stamp of each of the files, and of each note in the folders. */
export function stampsOf(disk: Disk, places: readonly string[]): Stamps {
  const notesIn = (folder: string) => listMemoryFiles(disk, folder).names.map((name) => path.join(folder, name));
  const files = places.flatMap((each) => (disk.isFolder(each) ? notesIn(each) : each));
  const present = files.filter((file) => disk.isFile(file));
  return Object.fromEntries(present.map((file) => [file, disk.volume.item(disk.realPath(file)).stamp]));
}

export const changedBetween = (before: Stamps, after: Stamps): string[] =>
  Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);

const folderIn = (dataDir: string): string => path.join(dataDir, SPOOL, 'running');

export function noteRunning(dataDir: string, command: Omit<RunningCommand, 'written' | 'until'>): void {
  const json = JSON.stringify({ format: 1, ...command, written: [], until: Date.now() + RUNS_FOR_MS });
  fs.mkdirSync(folderIn(dataDir), { recursive: true, mode: 0o700 });
  writeWholeSync(path.join(folderIn(dataDir), `${shortHash(json)}.json`), json);
}

function spoolWritesOf(dataDir: string, record: string): void {
  const command: RunningCommand = JSON.parse(fs.readFileSync(record, 'utf8'));
  const disk = new Disk(nodeVolume);
  const stamps = stampsOf(disk, command.places);
  const changed = changedBetween(command.stamps, stamps).filter((file) => !command.written.includes(file));
  for (const file of changed) {
    const [text, at = 0] = [textToSpool(disk, file), mtimeOf(file) ?? mtimeOf(path.dirname(file))];
    if (text === undefined || at > command.until) continue;
    spoolWrite(dataDir, { ...command.writer, path: disk.realPath(file), phase: 'after', text, at });
    // A redirection empties or makes its file long before the text arrives.
    if (text !== '') command.written.push(file);
  }
  if (Date.now() > command.until) fs.rmSync(record, { force: true });
  else if (changed.length > 0) writeWholeSync(record, JSON.stringify({ ...command, stamps }));
}

/** Puts what running commands have written so far into the spool. */
export function spoolRunning(dataDir: string): void {
  const folder = folderIn(dataDir);
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    try {
      if (name.endsWith('.json')) spoolWritesOf(dataDir, path.join(folder, name));
    } catch {
      // Its files are still recorded from the disk, only without their conversation.
      fs.rmSync(path.join(folder, name), { force: true });
    }
  }
}
