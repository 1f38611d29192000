// The dashboard reads large files on its pool. A command reads them in place, so the two must agree.
import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashOf } from '@/lib/base/hash';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { twoMachines } from '../support/machines';
import { scratch } from '../support/scratch';
import { startServer } from '../support/server';

const FILLER = '- 배포는 화요일에 한다, and the release notes follow.\n'.repeat(2000);
const EXAMPLE = '\n```\n@example.md [a link](example.md)\n```\n\n<!-- @hidden.md -->\n\n';
const FILES = {
  'app/CLAUDE.md': `${FILLER}${EXAMPLE}@docs/more.md\n\nIndent with tabs.\n`,
  'app/docs/more.md': `${FILLER}\nNever indent with tabs.\n`,
  [`${MEMORY}/MEMORY.md`]: `- [Log](log.md)\n${FILLER}- [Lost](lost.md)\n`,
  [`${MEMORY}/log.md`]: `${FILLER}${EXAMPLE}See [[linked]] and \`src/gone/a.ts\`.\n\nThe freeze is due 2020-01-10.\n`,
  [`${MEMORY}/linked.md`]: 'Reached through the log.\n',
  [`${MEMORY}/example.md`]: 'Named only in an example.\n',
  [`${MEMORY}/lost.md`]: 'Past the cut.\n',
};

async function serving(place = scratch({ files: FILES })) {
  const server = await startServer(place);
  onTestFinished(async () => {
    await server.stop();
  });
  // With a data folder of its own, a command cannot answer from what the dashboard has kept.
  const alone = { ...place, dataDir: place.at('other-data') };
  const json = async (command: string) => JSON.parse((await runCli(alone, [command, '--json'])).stdout);
  return { place, json, ...server, scope: `project=${encodeURIComponent(place.at('app'))}` };
}

const placesOf = ({ findings }) =>
  findings.map(({ rule, path, line, quote }) => `${rule} ${path}:${line} ${quote}`).sort();

test('large instructions, imports, indexes and notes give what the commands give', async () => {
  const { api, json, scope, place, output } = await serving();
  const context = await api(`context?${scope}`);
  expect(context.startup).toEqual((await json('resolve')).startup);
  expect(context.startup.map(({ path }) => path)).toContain(place.at('app/docs/more.md'));
  const audit = await api(`audit?${scope}`);
  expect(placesOf(audit)).toEqual(placesOf(await json('audit')));
  expect(audit.findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['expired-plan', 'missing-path', 'possible-conflict', 'index-over-limit']),
  );
  expect(output()).not.toContain('Error');
});

test('each append to a large note reaches the audit and the inbox', async () => {
  const { api, scope, place, output } = await serving();
  const note = place.at(`${MEMORY}/log.md`);
  await vi.waitFor(() => expect(fs.existsSync(place.at('data/first-sight'))).toBe(true), { timeout: 20_000 });
  for (const count of [1, 2]) {
    fs.appendFileSync(note, `\npassword: Xk2pq9Lm${count}7\n`);
    const { findings } = await api(`audit?${scope}&rule=secret`);
    expect(findings.map(({ path }) => path)).toEqual(Array(count).fill(note));
  }
  await vi.waitFor(async () => expect((await api('inbox')).changes[0]).toMatchObject({ path: note, kind: 'changed' }), {
    timeout: 20_000,
  });
  const { parts } = await api(`inbox/change?id=${(await api('inbox')).changes[0].id}`);
  expect(parts[0]).toMatchObject({ path: note, hasSecrets: true });
  expect(output()).not.toContain('Error');
});

test('the preview of a plan beside large files has its diffs and its findings', async () => {
  const { api, place, output } = await serving();
  const request = { kind: 'archive', files: [{ project: place.at('app'), path: place.at(`${MEMORY}/log.md`) }] };
  const { files, effect } = await api('plan/preview', { request });
  expect(files.find(({ path }) => path.endsWith('MEMORY.md')).diff).toMatchObject({ added: 0, removed: 1 });
  expect(effect.resolved).toBeGreaterThan(0);
  expect(effect.introduced).toContainEqual(expect.objectContaining({ rule: 'orphan-memory' }));
  expect(output()).not.toContain('Error');
});

test('a long save is previewed, warned of and compared on the pool, with its secret masked', async () => {
  const { api, place, output } = await serving();
  const [project, path] = [place.at('app'), place.at('app/CLAUDE.md')];
  const { id } = await api('snapshots/take', { project });
  const text = `${FILLER}${FILLER}password: Xk2pq9Lm77\n`;
  const request = { kind: 'save', project, path, base: hashOf(FILES['app/CLAUDE.md']), text };
  const preview = await api('plan/preview', { request });
  expect(preview.effect.lost.map((file) => file.path)).toEqual([place.at('app/docs/more.md')]);
  const applied = await api('plan/apply', { request, fingerprint: preview.fingerprint, warn: true });
  expect(applied.warnings).not.toEqual([]);
  const { files } = await api(`snapshots/compare?from=${id}`);
  expect(files[0].diff).toEqual(preview.files[0].diff);
  expect(JSON.stringify([preview, files])).not.toContain('Xk2pq9Lm77');
  expect(output()).not.toContain('Error');
});

test('Tidy suggests, tries and counts beside large files as the command does', async () => {
  const finished = { [`${MEMORY}/old.md`]: 'Superseded by the log.\n' };
  const { api, json, scope, place, output } = await serving(scratch({ files: { ...FILES, ...finished } }));
  const notesOf = (steps) => steps.map((each) => (each.step ?? each).notes).sort();
  const { steps } = await api(`tidy/steps?${scope}`);
  expect(notesOf(steps)).toContainEqual([place.at(`${MEMORY}/old.md`)]);
  expect(notesOf(steps)).toEqual(notesOf((await json('tidy')).steps));
  const paths = ['log', 'linked'].map((name) => place.at(`${MEMORY}/${name}.md`));
  const { id } = await api('tidy/add', { project: place.cwd, paths });
  expect((await api(`tidy/step?${scope}&id=${id}`)).evidence.result.text).toContain('Reached through the log.');
  const { before, after } = await api(`tidy/figures?${scope}`);
  expect(after.notes).toBe(before.notes - 1);
  expect(output()).not.toContain('Error');
});

test('a route that runs on the pool answers, refuses and masks like any other', async () => {
  const files = {
    ...FILES,
    'app/CLAUDE.md': `${FILLER}# Gate Xk2pq9Lm77\n`,
    'app/AGENTS.md': 'password: Xk2pq9Lm77\n',
  };
  const { api, scope, place, output } = await serving(scratch({ files }));
  const sections = (name) => api(`repairs/sections?${scope}&path=${encodeURIComponent(place.at(name))}`);
  expect(await sections('app/CLAUDE.md')).toEqual({ sections: [{ title: '# Gate ••••••••••', line: 2001, count: 1 }] });
  expect((await sections('app/none.md')).code).toBe('error.unknownFile');
  expect(output()).not.toContain('Error');
});

test('a large note is merged, disputed and rejected on the pool', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => `- 배포 ${at} went well, and the notes follow.\n`).join('');
  const { desk, laptop } = await twoMachines({ [`${MEMORY}/log.md`]: `Top.\n${rows}End.\n` });
  const { api, output } = await serving(laptop);
  const exchange = async (theirs, ours) => {
    desk.change('log.md', theirs);
    await desk.sync();
    laptop.change('log.md', ours);
    return api('sync/run', {});
  };
  await exchange(
    (text) => text.replace('Top.', 'First.'),
    (text) => text.replace('End.', 'Last.'),
  );
  expect(laptop.text('log.md')).toBe(`First.\n${rows}Last.\n`);
  const { id } = (await api('inbox')).changes.find(({ by, kind }) => by === 'sync' && kind === 'changed');
  expect((await api('inbox/reject', { ids: [id] })).outcome).toBe('applied');
  expect(laptop.text('log.md')).toBe(`Top.\n${rows}Last.\n`);
  await exchange(
    (text) => text.replace('배포 7 went', 'Theirs went'),
    (text) => text.replace('배포 7 went', 'Ours went'),
  );
  const { merged } = await api(`sync/conflict?path=${encodeURIComponent(laptop.inMemory('log.md'))}`);
  expect(merged.both).toMatch(/Theirs went.*\n- Ours went/);
  expect(output()).not.toContain('Error');
});
