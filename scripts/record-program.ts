import fs from 'node:fs';
import path from 'node:path';
import { canIsolate } from '../e2e/support/claude';
import { installClaudeCode } from './install-claude-code.mjs';

/** Installs the release of Claude Code that a recorder is to run. */
export function claudeToRecord(release = 'latest'): { program: string; version: string } {
  if (!canIsolate)
    throw new Error('Recording needs Linux with user namespaces, to give Claude Code a managed folder of its own.');
  const program = installClaudeCode(release);
  return { program, version: JSON.parse(fs.readFileSync(path.join(program, '../package.json'), 'utf8')).version };
}
