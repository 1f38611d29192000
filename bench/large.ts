// Whether one large file keeps the requests for another project waiting.
import fs from 'node:fs';
import path from 'node:path';
import { git } from './git';
import { timed } from './measure';
import { ratio } from './ratio';
import { noteIn } from './speed';
import { type Server, type Subject, standardHome, subject } from './subject';

const HOSTILE = '- > @a <!-- [x](\n'.repeat(240_000);

/** Asks for the start project's context again and again while `work` lasts, and gives the longest wait. */
async function slowestBeside({ project }: Subject, server: Server, work: Promise<unknown>): Promise<number> {
  let [slowest, isDone] = [0, false];
  const done = work.finally(() => {
    isDone = true;
  });
  while (!isDone) slowest = Math.max(slowest, await timed(() => server.get('/api/context', { project })));
  await done.then(server.settled);
  return slowest;
}

/** The previews that involve the large note itself. */
async function previews(home: Subject, server: Server, note: string, text: string): Promise<void> {
  const [project, remote, clone] = ['work/p1', 'remote.git', 'clone'].map((name) => path.join(home.home, name)) as [
    string,
    string,
    string,
  ];
  const measure = async (name: string, route: string, input: object): Promise<void> =>
    ratio(await standardHome(), `Slowest request beside ${name}`, 0.5, 3, () =>
      slowestBeside(home, server, server.post(route, input)),
    );
  const save = async (content: string): Promise<void> => {
    fs.writeFileSync(note, content);
    await server.get('/api/audit').then(server.settled);
  };
  await save(text);
  const { ids } = JSON.parse(await server.get('/api/inbox'));
  await measure('its rejection', '/api/plan/preview', { request: { kind: 'reject', ids: ids.slice(0, 1) } });
  const other = path.join(path.dirname(note), fs.readdirSync(path.dirname(note)).sort().at(-2) ?? '');
  await server.post('/api/tidy/add', { project, paths: [note, other] });
  await measure('its merge in Tidy', '/api/plan/preview', { request: { kind: 'tidyAccepted', project } });

  git(home, project, ['init', '-q']);
  git(home, project, ['remote', 'add', 'origin', 'git@example.com:acme/p1.git']);
  git(home, home.home, ['init', '-q', '--bare', '-b', 'main', remote]);
  await server.post('/api/sync/remote', { remote });
  await server.post('/api/sync/run', {});
  git(home, home.home, ['clone', '-q', remote, clone]);
  const copy = fs
    .readdirSync(clone, { recursive: true, encoding: 'utf8' })
    .find((name) => name.endsWith(path.basename(note)));
  fs.writeFileSync(path.join(clone, copy ?? ''), `Theirs.\n${text}`);
  git(home, clone, ['commit', '-qam', 'Theirs']);
  git(home, clone, ['push', '-q']);
  await save(`${text}Ours.\n`);
  await measure('its merge in a sync', '/api/sync/preview', {});
}

export async function large(): Promise<void> {
  const home = await subject([10, 100, 0]);
  const [baseline, note] = [await standardHome(), noteIn(home, 1)];
  const prose = fs.readFileSync(note, 'utf8').replace(/^---[\s\S]*?---\n/, '');
  const long = prose.repeat(3e6 / Buffer.byteLength(prose));
  const server = await home.launch();
  const cases: [name: string, file: string, text: string][] = [
    ['3 MB note', note, long],
    ['hostile 4 MiB file', note, HOSTILE],
    ['4 MiB note of passwords', note, Array.from({ length: 160_000 }, (_, at) => `password: Xk2pq9Lm${at}\n`).join('')],
    ['hostile 4 MiB index', path.join(path.dirname(note), 'MEMORY.md'), HOSTILE],
    ['hostile 4 MiB CLAUDE.md', path.join(home.home, 'work/p1/CLAUDE.md'), HOSTILE],
  ];
  for (const [name, file, text] of cases) {
    await ratio(baseline, `Slowest request beside a ${name}`, 0.5, 3, (run) => {
      fs.writeFileSync(file, `${text}Run ${run}.\n`);
      return slowestBeside(home, server, server.get('/api/audit'));
    });
    fs.writeFileSync(file, prose);
    await server.settled();
  }
  await server.stop();

  // A home of its own, whose history holds none of the above.
  const fresh = await subject([10, 100, 0]);
  const next = await fresh.launch();
  await next.get('/api/audit').then(next.settled);
  await previews(fresh, next, noteIn(fresh, 1), long);
  await next.stop();
}
