import assert from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import { storeOf } from './make-home';
import { median, medianOf, repeat, report, timed } from './measure';
import { type Server, type Subject, subject } from './subject';

function noteIn({ home }: Subject, project: number): string {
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
  await setTimeout(400);
  fs.appendFileSync(note, `password: Xk2pq9Lm${run}7\n`);
  let answer = '';
  const time = await timed(async () => {
    answer = await server.get('/api/audit');
  });
  assert(answer.includes(JSON.stringify(note)), 'The audit lacks the change.');
  return time;
}

async function saveUntilShown(home: Subject, server: Server): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const page = await browser.newPage();
  const note = noteIn(home, 0);
  const token = server.address.searchParams.get('token') ?? '';
  await page.goto(`${server.address.origin}/file?${new URLSearchParams({ project: home.project, path: note, token })}`);
  await page.getByText('How to apply').waitFor();
  const time = await medianOf(9, async (run) => {
    await setTimeout(1000);
    const word = `saved${run}`;
    const shown = page.waitForFunction((text) => document.body.textContent?.includes(text), word);
    await setTimeout(100);
    return timed(() => {
      fs.appendFileSync(note, `\n${word}\n`);
      return shown;
    });
  });
  await browser.close();
  return time;
}

/** The speeds at 10,000 memories, each as a multiple of the baseline. */
export async function speed(): Promise<void> {
  const home = await subject([100, 100, 50_000]);
  const { project } = home;
  // The baseline is taken again beside each figure, since a machine's speed drifts.
  const ratio = async (name: string, ms: number, limit: number): Promise<void> => {
    const floor = await medianOf(7, home.floor);
    report(name, ms / floor, limit, '×', `${ms.toFixed(0)} ms against ${floor.toFixed(0)} ms`);
  };

  await ratio('resolve, beside 50,000 source files', await medianOf(9, () => home.command('resolve')), 0.8);
  const firstAudit = (): Promise<number> => {
    home.forget();
    return home.command('audit', '--all');
  };
  await ratio('audit --all, first run', await medianOf(3, firstAudit), 15);
  await ratio('audit --all, later runs', await medianOf(5, () => home.command('audit', '--all')), 3.5);

  const launches = await repeat(5, () => firstLaunch(home));
  await ratio('Launch until Layers is served', median(launches.map(({ launch }) => launch)), 5);
  await ratio('Slowest request during the first scan', median(launches.map(({ slowest }) => slowest)), 0.5);

  home.forget();
  const server = await home.launch();
  await server.get('/api/audit');
  await server.settled();
  await ratio('/api/audit, just after a change', await medianOf(15, (run) => auditAfterChange(home, server, run)), 0.3);
  await server.settled();
  const words = fs.readFileSync(noteIn(home, 0), 'utf8').match(/(?<= )\p{L}{2,}(?= )/gu) ?? [];
  await ratio(
    '/api/search',
    await medianOf(21, (run) => timed(() => server.get('/api/search', { q: words[run] ?? '' }))),
    0.15,
  );
  await ratio('/api/context', await medianOf(21, () => timed(() => server.get('/api/context', { project }))), 0.06);
  await ratio('/api/inventory, first page', await medianOf(21, () => timed(() => server.get('/api/inventory'))), 0.2);
  await ratio('A save outside, until the open page shows it', await saveUntilShown(home, server), 1);
  await server.settled();
  report('Peak memory of the server', (await server.used()).peakMegabytes, 350, 'MB');
  report('Processor use when idle', await medianOf(5, async () => (await server.cpuWithin(2000)) / 20), 0.1, '%');
  await server.stop();
}
