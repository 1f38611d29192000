// The speeds at 10,000 memories, each as a multiple of the baseline.
import assert from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import type { Finding } from '../lib/audit/types';
import { findChromium } from '../scripts/chromium.mjs';
import { storeOf } from './make-home';
import { medianOf, report, timed } from './measure';
import { beside, compare, ratio } from './ratio';
import { type Server, type Subject, standardHome } from './subject';

export function noteIn({ home }: Subject, project: number): string {
  const folder = path.join(storeOf(home, path.join(home, `work/p${project}`)), 'memory');
  return path.join(folder, fs.readdirSync(folder).sort().at(-1) ?? '');
}

/** A first launch: the time until Layers and its data are served, then the slowest request until the scan ends. */
async function firstLaunch(home: Subject) {
  const { project } = home;
  home.forget();
  const start = performance.now();
  const server = await home.launch();
  await Promise.all([server.get('/layers', { project }), server.get('/api/context', { project })]);
  const launch = performance.now() - start;
  let slowest = 0;
  for (let isScanning = true; isScanning; await setTimeout(20)) {
    const projects = async (): Promise<void> => {
      const { scan } = JSON.parse(await server.get('/api/projects'));
      isScanning = scan.done < scan.total;
    };
    slowest = Math.max(slowest, await timed(projects), await timed(() => server.get('/api/context', { project })));
  }
  await server.stop();
  return { launch, slowest };
}

async function auditAfterChange(home: Subject, server: Server, run: number): Promise<number> {
  const note = noteIn(home, run + 1);
  fs.appendFileSync(note, `password: Xk2pq9Lm${run}7\n`);
  let answer = '';
  const time = await timed(async () => {
    answer = await server.get('/api/audit');
  });
  const findings: Finding[] = JSON.parse(answer).findings;
  assert(
    findings.some(({ rule, path: file }) => rule === 'secret' && file === note),
    'The audit lacks the change.',
  );
  return time;
}

async function openNote(home: Subject, server: Server) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const page = await browser.newPage();
  const note = noteIn(home, 0);
  const token = server.address.searchParams.get('token') ?? '';
  await page.goto(`${server.address.origin}/file?${new URLSearchParams({ project: home.project, path: note, token })}`);
  await page.getByText('How to apply').waitFor();
  const saveUntilShown = async (run: number): Promise<number> => {
    const word = `saved${run}`;
    const shown = page.waitForFunction((text) => document.body.textContent?.includes(text), word);
    await setTimeout(100);
    const time = await timed(() => {
      fs.appendFileSync(note, `\n${word}\n`);
      return shown;
    });
    await server.settled();
    return time;
  };
  return { saveUntilShown, close: () => browser.close() };
}

export async function commands(): Promise<void> {
  const home = await standardHome();
  await ratio(home, 'resolve, beside 50,000 source files', 0.8, 15, () => home.command('resolve'));
}

export async function launch(): Promise<void> {
  const home = await standardHome();
  const { floor, values } = await beside(home, 7, () => firstLaunch(home));
  const all = (key: keyof (typeof values)[number]): number[] => values.map((each) => each[key]);
  compare('Launch until Layers is served', 3.5, floor, all('launch'));
  compare('Slowest request during the first scan', 0.5, floor, all('slowest'));
}

export async function requests(): Promise<void> {
  const home = await standardHome();
  const { project } = home;
  home.forget();
  const server = await home.launch();
  await server.get('/api/audit');
  await server.settled();
  await ratio(home, '/api/audit, just after a change', 0.15, 15, async (run) => {
    const time = await auditAfterChange(home, server, run);
    await server.settled();
    return time;
  });
  const words = fs.readFileSync(noteIn(home, 0), 'utf8').match(/(?<= )\p{L}{2,}(?= )/gu) ?? [];
  await ratio(home, '/api/search', 0.12, 21, (run) => timed(() => server.get('/api/search', { q: words[run] ?? '' })));
  await ratio(home, '/api/context', 0.04, 21, () => timed(() => server.get('/api/context', { project })));
  await ratio(home, '/api/inventory, first page', 0.1, 21, () => timed(() => server.get('/api/inventory')));
  const { saveUntilShown, close } = await openNote(home, server);
  await ratio(home, 'A save outside, until the open page shows it', 1, 9, saveUntilShown);
  await close();
  await server.settled();
  report('Peak memory of the server', (await server.used()).peakMegabytes, 250, 'MB');
  report('Processor use when idle', await medianOf(5, async () => (await server.cpuWithin(2000)) / 20), 0.1, '%');
  await server.stop();
}
