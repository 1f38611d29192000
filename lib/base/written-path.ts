import path from 'node:path';

/** Where a tool or a shell runs. */
export interface ShellPlace {
  machine: { platform: string; home: string; env: Readonly<Record<string, string | undefined>> };
  shellFolder: string;
}

/** A path as a tool or a shell takes it. */
export function resolveWritten({ machine, shellFolder }: ShellPlace, written: string, from = shellFolder): string {
  // Git Bash writes `C:\Users` as `/c/Users`.
  const native = machine.platform === 'win32' ? written.replace(/^\/([a-z])\//i, '$1:/') : written;
  return path.resolve(from, /^~(?:[\\/]|$)/.test(native) ? machine.home + native.slice(1) : native);
}
