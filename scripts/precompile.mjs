import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const NOTES = {
  'MEMORY.md': '# Notes\n\n- [Ports](ports.md): 2 are in use\n- [Gone](gone.md)\n',
  'ports.md': '---\nname: Ports\ndescription: Which are in use\ntype: project\n---\n\n`src/app.ts` listens on 3000.\n',
  'orphan.md': 'No entry leads here, nor to [[ports]]. The move is due by 2020-03-05, and costs $40.\n',
};
const FILES = {
  'CLAUDE.md': '# App\n\n- Never use tabs.\n- Run `npm run lint` first:\n\n```sh\nnpm test\n```\n',
  '.claude/rules/source.md': '---\npaths: ["src/**/*.ts"]\n---\n- Always use spaces.\n',
  'src/main.ts': '',
};

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 */
function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/**
 * V8 compiles a function when it is first called. So this audits a small home twice, afresh and from what was kept,
 * and has `lib/cli/load-main.ts` keep the result.
 * @param {string} dist
 */
export function precompile(dist) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-build-')));
  const projects = ['app', 'site'].map((name) => path.join(home, name));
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
      { cwd: projects[0], env },
    );
  try {
    fs.mkdirSync(path.join(dist, 'compiled'), { recursive: true });
    write(home, {
      '.claude.json': JSON.stringify({ projects: Object.fromEntries(projects.map((each) => [each, {}])) }),
    });
    for (const project of projects) {
      write(project, FILES);
      write(path.join(home, '.claude/projects', project.replace(/[^a-zA-Z0-9]/g, '-'), 'memory'), NOTES);
    }
    audit();
    audit();
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}
