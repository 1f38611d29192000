import fs from 'node:fs';
import { filesOf, isPattern, readCommandLine } from '../base/command-line';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';

const MAY_NAME_MEMORY = /\.md|memory/i;

function existedAt(file: string, at: number): boolean {
  try {
    const { birthtimeMs, mtimeMs } = fs.statSync(file);
    return Math.min(birthtimeMs || mtimeMs, mtimeMs) <= at;
  } catch {
    return false;
  }
}

/** The files that a call of a shell showed at a time, by the same reading as the hooks'. Any other call shows none. */
export function shellReads(home: string, shellFolder: string, tool: unknown, command: unknown, at: number): string[] {
  if ((tool !== 'Bash' && tool !== 'PowerShell') || typeof command !== 'string') return [];
  if (!MAY_NAME_MEMORY.test(command)) return [];
  const disk = new Disk(nodeVolume);
  const machine = { platform: process.platform, home, env: {} };
  const files = readCommandLine({ machine, shellFolder, tool, disk }, command).reads.flatMap((each) =>
    isPattern(each) ? filesOf(disk, [each]).filter((file) => existedAt(file, at)) : each,
  );
  return [...new Set(files)];
}
