// Installs the package outside the checkout, from a tarball and from a git URL, and asks each copy for a page.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './stamps.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-install-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const npm = (/** @type {string[]} */ args, /** @type {string} */ cwd) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

const tarball = npm(['pack', '--silent', '--pack-destination', scratch], root).trim().split('\n').at(-1) ?? '';
const sources = { tarball: path.join(scratch, tarball), git: `git+${pathToFileURL(root)}` };

for (const [name, source] of Object.entries(sources)) {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(['install', '--no-audit', '--no-fund', ...(name === 'git' ? ['--allow-git=root'] : []), source], folder);
  const child = spawn(path.join(folder, 'node_modules/.bin/memoscope'), ['--demo', '--no-open', '--port', '0'], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  try {
    const [output] = await once(child.stdout, 'data');
    const address = new URL(/http:\S+/.exec(String(output))?.[0] ?? '');
    const page = await (await fetch(address)).text();
    const script = /\/_next\/static\/[^"]+\.js/.exec(page)?.[0];
    const headers = { authorization: `Bearer ${address.searchParams.get('token')}` };
    assert.equal((await fetch(`${address.origin}${script}`, { headers })).status, 200);
    assert.match(await (await fetch(`${address.origin}/api/projects`, { headers })).text(), /storefront/);
    console.log(`Installed from a ${name} source, it serves the demo.`);
  } finally {
    child.kill();
  }
}
