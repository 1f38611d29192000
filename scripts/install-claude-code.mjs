// Installs the pinned Claude Code that the tests run, outside the package's own dependencies.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './stamps.mjs';

const types = fs.readFileSync(path.join(root, 'lib/loader/types.ts'), 'utf8');
const PINNED = /CLAUDE_CODE_VERSION = '(.+)'/.exec(types)?.[1] ?? '';

/** Returns the path of the program. */
export function installClaudeCode(version = PINNED) {
  if (!/^[\w.-]+$/.test(version)) throw new Error(`Not a version: ${version}`);
  const folder = path.join(root, '.cache/claude-code', version);
  const scope = path.join(folder, 'node_modules/@anthropic-ai');
  const find = () =>
    (fs.existsSync(scope) ? fs.readdirSync(scope) : [])
      .flatMap((name) => ['claude', 'claude.exe'].map((program) => path.join(scope, name, program)))
      .find((program) => fs.existsSync(program));
  if (!find() || !/^\d/.test(version)) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    execSync(`npm install --ignore-scripts --no-audit --no-fund @anthropic-ai/claude-code@${version}`, {
      cwd: folder,
      stdio: ['ignore', 2, 2],
    });
  }
  const program = find();
  if (!program) throw new Error(`Claude Code ${version} has no program for this platform.`);
  return program;
}
