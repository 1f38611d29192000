// What someone waits for who uses Memoscope every day, when nearly all is as it was the last time.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median, report } from './measure';
import { beside, compare, ratio } from './ratio';
import { noteIn } from './speed';
import { type Subject, subject } from './subject';

/** These two zones are never on the same date. */
const ZONES = ['Pacific/Pago_Pago', 'Pacific/Kiritimati'] as const;

const problemsIn = (json: string): number => {
  const { error, warning } = JSON.parse(json).counts;
  return error + warning;
};

/** From the start until the dashboard has as many errors and warnings as the command, and its memory once at rest. */
async function relaunch(home: Subject, problems: number, withPage: boolean) {
  const start = performance.now();
  const server = await home.launch();
  if (withPage) await server.get('/audit');
  while (problemsIn(await server.get('/api/audit')) !== problems) {
    assert(performance.now() - start < 90_000, 'The dashboard and the command disagree.');
    await setTimeout(20);
  }
  const time = performance.now() - start;
  await server.settled();
  const { peakMegabytes } = await server.used();
  await server.stop();
  return { time, peakMegabytes };
}

async function launches(home: Subject): Promise<void> {
  const problems = problemsIn(home.output('audit', '--all', '--json'));
  await relaunch(home, problems, false);
  const plain = await beside(home, 3, () => relaunch(home, problems, false));
  const paged = await beside(home, 3, () => relaunch(home, problems, true));
  const timesOf = ({ values }: typeof plain): number[] => values.map(({ time }) => time);
  compare('Second launch until all findings are served', 4, plain.floor, timesOf(plain));
  compare('The same, with the Audit page asked for first', 6, paged.floor, timesOf(paged));
  report('Peak memory on a second launch', median(paged.values.map((each) => each.peakMegabytes)), 250, 'MB');
}

export async function daily(): Promise<void> {
  // It edits and commits, so it has a home of its own.
  const home = await subject([100, 100, 50_000]);
  const audit = (zone: string = ZONES[0]): Promise<number> => home.commandIn(zone, 'audit', '--all', '--json');
  await ratio(home, 'audit --all, first', 10, 3, () => {
    home.forget();
    return audit();
  });
  await ratio(home, 'audit --all, unchanged', 2, 7, () => audit());
  await ratio(home, 'audit --all, on the next day', 2.5, 3, async () => {
    await audit();
    return audit(ZONES[1]);
  });
  await launches(home);
  await audit();
  await ratio(home, 'audit --all, after one edit', 3, 5, (run) => {
    fs.appendFileSync(noteIn(home, run + 1), `Edit ${run}.\n`);
    return audit();
  });

  const repository = path.join(home.home, 'work/p1');
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], {
      cwd: repository,
      env: { PATH: process.env.PATH, HOME: home.home, NODE_ENV: 'production' },
    });
  const commit = (name: string): void => {
    fs.writeFileSync(path.join(repository, 'src', `${name}.ts`), '');
    git('add', '-A');
    git('commit', '-qm', name);
  };
  git('init', '-q', '-b', 'main');
  commit('first');
  await audit();
  await ratio(home, 'audit --all, after one commit', 3, 5, (run) => {
    commit(`change${run}`);
    return audit();
  });
}
