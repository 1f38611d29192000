import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const NOTES = {
  'MEMORY.md': '# Notes\n\n- [Ports](ports.md): which are in use\n- [Gone](gone.md)\n',
  'ports.md': '---\nname: Ports\ndescription: Which are in use\ntype: project\n---\n\n`src/app.ts` listens on 3000.\n',
  'orphan.md': 'No entry leads here.\n',
};

/**
 * V8 compiles a function when it is first called. So this audits a small home twice, afresh and from what was kept,
 * and has `lib/cli/load-main.ts` keep the result.
 * @param {string} dist
 */
export function precompile(dist) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-build-')));
  const cwd = path.join(home, 'app');
  const memory = path.join(home, '.claude/projects', cwd.replace(/[^a-zA-Z0-9]/g, '-'), 'memory');
  const flags = ['--data-dir', path.join(home, 'data'), '--managed-dir', path.join(home, 'managed')];
  const env = {
    HOME: home,
    USERPROFILE: home,
    NODE_ENV: /** @type {const} */ ('production'),
    MEMOSCOPE_KEEP_COMPILED: '1',
  };
  const audit = () =>
    execFileSync(
      process.execPath,
      [path.join(dist, 'cli.js'), 'audit', '--all', '--json', '--fail-on', 'never', ...flags],
      { cwd, env },
    );
  try {
    for (const folder of [cwd, memory, path.join(dist, 'compiled')]) fs.mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(NOTES)) fs.writeFileSync(path.join(memory, name), text);
    audit();
    audit();
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}
