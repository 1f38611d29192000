import path from 'node:path';
import type { Programs } from '../../system/programs/find-program';

const IN_PACKAGE = '@anthropic-ai/claude-code/bin/claude.exe';

/**
 * The user's Claude Code. On Windows, npm puts `claude.cmd` on PATH, which only a shell can start. The program is then
 * in its package: below the script after a global install, and beside its folder after a local one.
 */
export function findClaude(programs: Programs, name: string): string | undefined {
  const found = programs.find(name, ['.exe', '.cmd']);
  if (!found?.toLowerCase().endsWith('.cmd')) return found;
  return ['node_modules', '..']
    .map((folder) => programs.find(path.win32.join(path.win32.dirname(found), folder, IN_PACKAGE)))
    .find(Boolean);
}
