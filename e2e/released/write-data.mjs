// Uses a released build as a person would, and prints what it stored as a layout: `node write-data.mjs CLI > data.json`.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { dashboard } from './dashboard.mjs';
import { portable } from './portable.mjs';

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-released-')));
const project = `${root}/app`;
const memory = `${root}/home/.claude/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}/memory`;
const note = (name, body) => `---\nname: ${name}\ndescription: about ${name}\ntype: project\n---\n\n${body}\n`;
const NOTES = {
  deploy: 'Deploy on Tuesdays.',
  배포: '배포 전에 테스트를 돌린다.',
  cache: 'The cache lives for a day.',
  db: 'password: Xk2pq9Lm77',
  gone: 'These are its last words.',
  stale: 'The old queue is still in use.',
  shelf: 'Nobody needs this for now.',
};
const log = Array.from({ length: 205 }, (_, at) => `- 2026-01-02: task ${at}\n`).join('');
const entries = [...Object.keys(NOTES), 'lost'].map((name) => `- [${name}](${name}.md) — about ${name}\n`);
for (const [file, text] of [
  ...Object.entries(NOTES).map(([name, body]) => [`${memory}/${name}.md`, note(name, body)]),
  [`${memory}/MEMORY.md`, entries.join('')],
  [`${memory}/orphan.md`, 'No entry links here.\n'],
  [`${project}/CLAUDE.md`, '\uFEFF# App\r\nUse tabs.\r\n@docs/missing.md\r\nNever say legacy.\r\n'],
  [`${project}/.claude/rules/old.md`, 'An old rule.\n'],
  [`${project}/.claude/rules/scoped.md`, '---\nglobs: src/**\n---\nA scoped rule.\n'],
  [`${root}/home/.claude/settings.json`, '{}\n'],
  [`${root}/other/CLAUDE.md`, '# Other\n'],
]) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  fs.utimesSync(file, new Date(), new Date(Date.now() - 200 * 86_400_000));
}

const env = { PATH: process.env.PATH, HOME: `${root}/home` };
const cli = [process.argv[2], '--cwd', project, '--managed-dir', `${root}/managed`, '--data-dir', `${root}/data`];
const { get, post, stop } = await dashboard(cli, env, project);
const apply = (request) => post('plan/apply', { request: { project, ...request } });
const save = async (file, change) => {
  const { text, hash } = await get('source', { path: file });
  return apply({ kind: 'save', path: file, base: hash, text: change(text) });
};
const at = (name) => `${memory}/${name}.md`;

await post('projects/add', { path: `${root}/other` });
await post('audit/configure', { forbidden: [{ pattern: 'legacy' }], shelfLives: { user: 400 } });
await post('snapshots/take', { project, name: '정리 전' });
await post('review/start', { project });
await post('review/decide', { project, path: at('stale'), decision: 'confirmed' });
await save(`${project}/CLAUDE.md`, (text) => text.replace('tabs', 'spaces'));
await apply({ kind: 'undo', id: (await save(at('deploy'), (text) => `${text}Or Fridays.\n`)).id });
await apply({ kind: 'rename', path: at('cache'), name: 'caching' });
await apply({ kind: 'remove', path: at('gone') });
await apply({ kind: 'archive', files: [{ path: at('shelf') }, { path: `${project}/.claude/rules/old.md` }] });
await save(at('db'), (text) => text.replace('Xk2pq9Lm77', '<in the vault>'));
await post('history/purge', { path: at('db'), onlySecrets: true });
await apply({ kind: 'setSwitch', scope: 'user', key: 'autoDreamEnabled', value: false });
await post('review/finish', { project });
await post('review/start', { project });
await post('review/decide', { project, path: at('deploy'), decision: 'skipped' });
const { hash: base } = await get('source', { path: at('배포') });
await post('draft/keep', { path: at('배포'), draft: { text: note('배포', '저장하지 않은 문장.'), base } });
fs.appendFileSync(at('MEMORY'), `\n## Log\n${log}`);
await setTimeout(3000);
const { findings } = await get('audit');
const RULES = ['dead-index-link', 'orphan-memory', 'import-not-loaded', 'rule-scope-ignored', 'forbidden-pattern'];
const dismissed = findings.filter(({ rule }) => RULES.includes(rule));
await post('audit/dismiss', { project, ids: dismissed.map(({ id }) => id) });

const { active, last } = await get('review');
const answers = {
  history: { events: (await get('history')).events.map(({ title, ...event }) => event) },
  review: { active, last },
};
for (const route of ['history/deleted', 'history/index', 'snapshots', 'shelved']) answers[route] = await get(route);
await stop();

const interrupt = fileURLToPath(new URL('../support/interrupt.cjs', import.meta.url));
spawnSync(process.execPath, ['--require', interrupt, ...cli, 'repair', 'index-over-limit', '--yes'], {
  env: { ...env, SIGNAL: 'SIGKILL', AT: 'MEMORY.md' },
});
const facts = { at: Date.now(), answers, dismissed: dismissed.map(({ rule, path }) => ({ rule, path })) };
console.log(
  portable(root, facts, ['', 'lost.md', 'docs/missing.md', 'legacy', ...dismissed.map(({ quote }) => quote)]),
);
fs.rmSync(root, { recursive: true });
