// Uses a released build on two machines, and prints both with their remote: `node write-synced.mjs CLI > synced.json`.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dashboard } from './dashboard.mjs';
import { portable } from './portable.mjs';

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-released-')));
const note = (name, body) => `---\nname: ${name}\ndescription: about ${name}\ntype: project\n---\n\n${body}\n`;
const memoryOf = (home, project) => `${home}/.claude/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}/memory`;
function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
const git = [
  ['app', 'shop'],
  ['private', 'private'],
  ['laptop/app', 'shop'],
].flatMap(([folder, name]) => [
  [folder, 'init', '-q'],
  [folder, 'remote', 'add', 'origin', `git@example.com:acme/${name}.git`],
]);
for (const [folder, ...args] of [...git, ['remote.git', 'init', '-q', '--bare', '--template=', '-b', 'trunk']]) {
  fs.mkdirSync(`${root}/${folder}`, { recursive: true });
  execFileSync('git', args, { cwd: `${root}/${folder}` });
}

function machine(base) {
  const [project, env] = [`${base}/app`, { PATH: process.env.PATH, HOME: `${base}/home` }];
  const cli = [process.argv[2], '--cwd', project, '--managed-dir', `${base}/managed`, '--data-dir', `${base}/data`];
  const at = (name) => `${memoryOf(env.HOME, project)}/${name}.md`;
  const append = (name, text) => fs.appendFileSync(at(name), text);
  fs.mkdirSync(env.HOME, { recursive: true });
  return {
    project,
    at,
    append,
    serve: () => dashboard(cli, env, project),
    run(...args) {
      const { status, stderr } = spawnSync(process.execPath, [...cli, ...args], { env });
      if (status > 1) throw new Error(String(stderr));
    },
    add(name, body) {
      write(at(name), note(name, body));
      append('MEMORY', `- [${name}](${name}.md) — about ${name}\n`);
    },
    reword: (name, from, to) => write(at(name), fs.readFileSync(at(name), 'utf8').replace(from, to)),
  };
}
const [desk, laptop] = [machine(root), machine(`${root}/laptop`)];

for (const [name, body] of Object.entries({
  deploy: 'Deploy on Tuesdays.',
  배포: '배포 전에 테스트를 돌린다.',
  tools: 'Release with `~/tools/release.sh`.',
  style: 'Indent with tabs.',
  cache: 'The cache lives for a day.',
  gone: 'The laptop deletes this note.',
}))
  desk.add(name, body);
write(`${root}/home/tools/release.sh`, 'true\n');
write(`${root}/home/.claude/CLAUDE.md`, 'Answer briefly.\n');
write(`${memoryOf(`${root}/home`, `${root}/private`)}/MEMORY.md`, 'This stays on the desk.\n');
write(`${root}/home/.claude.json`, JSON.stringify({ projects: { [`${root}/private`]: {} } }));
const setUp = ['sync', '--remote', `${root}/remote.git`, '--user', '--auto', '--yes', '--machine'];
desk.run('audit');
desk.run('inbox');
desk.run(...setUp, 'desk', '--exclude', `${root}/private`);
laptop.run(...setUp, '노트북');

laptop.add('결제', '결제는 토스로 한다.');
laptop.reword('deploy', 'Tuesdays', 'Mondays');
laptop.run('sync', '--yes');
desk.reword('deploy', 'Tuesdays', 'Fridays');
desk.run('sync', '--yes');
laptop.add('undone', 'The desk takes back the sync that brings this.');
laptop.run('sync', '--yes');
desk.run('sync', '--yes');
desk.run('undo', '--yes');
fs.rmSync(laptop.at('gone'));
laptop.reword('MEMORY', /.*gone.*\n/, '');
laptop.run('sync', '--yes');

const { get, post, stop } = await desk.serve();
await setTimeout(4000);
desk.append('배포', '기다리는 문장.\n');
desk.append('style', 'Kept.\n');
desk.append('cache', 'Rejected.\n');
write(desk.at('db'), note('db', 'password: Xk2pq9Lm77'));
write(desk.at('sample'), note('sample', 'password: Zq7rt4Wn52'));
await setTimeout(4000);
const idsOf = async (name) =>
  (await get('inbox')).changes.flatMap(({ id, path: file }) => (file === desk.at(name) ? id : []));
await post('inbox/keep', { ids: await idsOf('style') });
await post('plan/apply', { request: { kind: 'reject', ids: await idsOf('cache') } });
const dismissed = (await get('audit')).findings.filter((each) => each.path === desk.at('sample'));
await post('audit/dismiss', { project: desk.project, ids: dismissed.map(({ id }) => id) });
await setTimeout(1000);
const waiting = (await get('inbox')).changes.map(({ id, kind, path: file, machine }) => ({
  id,
  kind,
  path: file,
  machine,
}));
await stop();

const facts = { at: Date.now(), git, waiting, dismissed: dismissed.map(({ rule, path }) => ({ rule, path })) };
console.log(portable(root, facts, ['', ...dismissed.map(({ quote }) => quote)]));
fs.rmSync(root, { recursive: true });
