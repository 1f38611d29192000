// The work that rests on git: proofs from a long history, a large monorepo, and sync.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { median, repeat, timed } from './measure';
import { compare, ratio } from './ratio';
import { type Subject, subject } from './subject';

const COMMITS = 20_000;
const FILES = 2000;
const START = Date.UTC(2024, 0, 1) / 1000;

export function git({ home }: Subject, cwd: string, args: string[], input?: string): void {
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  const env = { PATH: process.env.PATH, HOME: home, NODE_ENV: 'production' as const };
  execFileSync('git', [...identity, ...args], { cwd, env, input, maxBuffer: 2 ** 30 });
}

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
const fileOf = (number: number): string => `lib/area${number % 40}/part${number}.ts`;

/** A history in which each commit changes three files, and the last half renames twenty that `CLAUDE.md` names. */
function longHistory(): string {
  const write = (number: number, version: number): string =>
    `M 100644 inline ${fileOf(number)}\n${data(`export function workOn${number}() {\n  return ${version};\n}\n`)}`;
  const named = Array.from({ length: 40 }, (_, at) => `- Call \`workOn${at}\` from \`${fileOf(at)}\`.\n`).join('');
  return Array.from({ length: COMMITS }, (_, at) => {
    const head = `commit refs/heads/main\ncommitter bench <bench@example.com> ${START + at * 3000} +0000\n${data(`Change ${at}`)}`;
    if (at === 0)
      return `${head}M 100644 inline CLAUDE.md\n${data(named)}${Array.from({ length: FILES }, (_, file) => write(file, 0)).join('')}`;
    const renamed = (at - COMMITS / 2) / 500;
    if (Number.isInteger(renamed) && renamed >= 0) return `${head}R ${fileOf(renamed)} lib/moved/piece${renamed}.ts\n`;
    return head + [1, 2, 3].map((step) => write(20 + ((at * 7 + step * 613) % (FILES - 20)), at)).join('');
  }).join('');
}

/** Times `sample` in turn with `floor`, and reports it as a multiple of that. */
async function against(
  name: string,
  limit: number,
  floor: () => Promise<number>,
  sample: () => Promise<number>,
): Promise<void> {
  const pairs = await repeat(5, async () => ({ floor: await floor(), value: await sample() }));
  compare(
    name,
    limit,
    median(pairs.map((each) => each.floor)),
    pairs.map((each) => each.value),
  );
}

const afresh =
  (home: Subject, ...args: string[]) =>
  (): Promise<number> => {
    home.forget();
    return home.command(...args);
  };

export async function history(): Promise<void> {
  const home = await subject([1, 100, 0]);
  git(home, home.project, ['init', '-q', '-b', 'main']);
  git(home, home.project, ['fast-import', '--quiet'], longHistory());
  git(home, home.project, ['reset', '-q', '--hard']);
  const log = () => timed(() => git(home, home.project, ['log', '--name-status']));
  await against('First audit, against git log --name-status', 3, log, afresh(home, 'audit'));
  await against('Later audits', 0.2, log, () => home.command('audit'));
  assert.strictEqual(home.output('audit', '--json').match(/"rule":"outdated-reference"/g)?.length, 20);
}

export async function monorepo(): Promise<void> {
  const home = await subject([1, 100, 100_000]);
  const { project } = home;
  fs.writeFileSync(path.join(project, '.gitignore'), 'node_modules\n');
  fs.appendFileSync(path.join(project, 'CLAUDE.md'), '- Start in `src/d7/e7/f7.ts`.\n');
  for (const args of [
    ['init', '-q', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-qm', 'Begin'],
    ['checkout', '-qb', 'work'],
    ['mv', 'src/d7/e7/f7.ts', 'src/d7/e7/start.ts'],
    ['commit', '-qm', 'Rename'],
  ])
    git(home, project, args);
  await against('cost, against a first audit', 2, afresh(home, 'audit'), afresh(home, 'cost'));
  await against('audit --base', 2, afresh(home, 'audit'), afresh(home, 'audit', '--base', 'main'));
  assert.match(home.output('audit', '--base', 'main'), /outdated-reference/);
}

export async function sync(): Promise<void> {
  const home = await subject([100, 100, 0]);
  const [work, remote] = [path.dirname(home.project), path.join(home.home, 'remote.git')];
  for (const name of fs.readdirSync(work))
    for (const args of [
      ['init', '-q'],
      ['remote', 'add', 'origin', `git@example.com:acme/${name}.git`],
    ])
      git(home, path.join(work, name), args);
  git(home, work, ['init', '-q', '--bare', remote]);
  assert.match(home.output('sync', '--remote', remote, '--yes'), /10,100 sent/);
  await ratio(home, 'sync of 10,000 unchanged memories', 3, 7, () => home.command('sync', '--yes'));
}
