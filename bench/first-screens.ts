// Every command, and every page's first screen, as multiples of Node's own start. They have no targets, and serve to
// find the worst gap.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import { corpusHome } from './corpus';
import { timed } from './measure';
import { ratio } from './ratio';
import { type Subject, subject } from './subject';

/** Those that need Claude Code are left out. `hooks` and `sync` are parts of their own. */
const COMMANDS = [
  ...['resolve', 'cost', 'inventory', 'inventory --all', 'audit', 'audit --all', 'repair orphan-memory', 'tidy'],
  ...['inbox', 'identity', 'connect', 'snapshot', 'diff', 'undo'],
];

const PAGES_OF_ALL = ['/', '/inventory', '/audit', '/changes', '/settings', '/review'];
const PAGES_OF_ONE = [
  ...['/layers', '/layers?view=text', '/layers?view=cost', '/inventory', '/inventory?view=links'],
  ...['/inventory?view=tidy', '/audit', '/changes', '/diff', '/settings', '/evidence', '/ask', '/file', '/edit'],
];

async function commandsAndPages(home: Subject): Promise<void> {
  const baseline = { floor: () => timed(() => spawnSync(process.execPath, ['-e', '0'])) };
  home.output('audit', '--all');
  for (const command of COMMANDS)
    await ratio(baseline, command, undefined, 3, () => timed(() => home.output(...command.split(' '))));

  const server = await home.launch();
  await server.get('/audit');
  await server.settled();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const page = await browser.newPage();
  await page.goto(server.address.href);
  const memory = path.join(home.store, 'memory');
  const note = path.join(memory, fs.readdirSync(memory).findLast((name) => name.endsWith('.md')) ?? '');
  const open = (name: string, address: string, query: Record<string, string>) => {
    const url = new URL(address, server.address);
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    return ratio(baseline, name, undefined, 3, () =>
      timed(async () => {
        await page.goto(url.href, { waitUntil: 'commit' });
        await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[data-loading]'));
      }),
    );
  };
  for (const address of PAGES_OF_ALL) await open(`${address}, all projects`, address, {});
  for (const address of PAGES_OF_ONE) await open(address, address, { project: home.project, path: note });
  await browser.close();
  await server.stop();
}

export const small = async (): Promise<void> => commandsAndPages(await subject([3, 12, 0]));
export const real = async (): Promise<void> => commandsAndPages(await corpusHome());
