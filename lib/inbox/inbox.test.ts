import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entry, files, INDEX, NOTES, without } from '@/e2e/support/four-notes';
import { brief, tick, watching } from '@/e2e/support/inbox';
import { MEMORY } from '@/e2e/support/layout';
import { bytesIn, dataHolds, lines, linked, memory, note } from '@/e2e/support/memory';
import { spoolWrite, waitingCount } from '../history/spool';
import { applyPlan } from '../plans/apply';

test('what exists at first sight is not new, and neither is what Memoscope does', async () => {
  const app = await watching({ files: { ...files, 'app/CLAUDE.md': '# App\n' } });
  expect(await app.inbox()).toEqual([]);
  await app.save('app/CLAUDE.md', (text) => `${text}Mine.\n`);
  await app.apply({ kind: 'remove', path: app.inMemory('style.md') });
  expect(await app.inbox()).toEqual([]);
});

test('a note and its index line are one change, also when one look finds three in one index', async () => {
  const app = await watching({ files });
  const before = bytesIn(app);
  app.change({
    '배포.md': note('배포', '금요일에는 배포하지 않는다.'),
    'tests.md': note('tests', 'Tests run in containers.'),
    'style.md': null,
    'MEMORY.md': without('style').replace('about tests', 'containers') + entry('배포'),
  });
  const changes = await app.inbox();
  expect(brief(changes)).toEqual(['added 배포.md outside', 'changed tests.md outside', 'removed style.md outside']);
  for (const { id, files: own } of changes) {
    expect(own).toHaveLength(2);
    await app.reject(id);
  }
  expect([bytesIn(app), await app.inbox()]).toEqual([before, []]);
});

test('a new project’s first note is new, and an added folder’s old instructions are not', async () => {
  const app = await watching({ files: { 'other/CLAUDE.md': '# Other\n' } });
  app.change({ 'first.md': note('first'), 'MEMORY.md': `# Memory\n\n${entry('first')}`, 'other/CLAUDE.md': '# Two\n' });
  app.outside('home/.claude.json', JSON.stringify({ projects: { [app.at('other')]: {} } }));
  app.outside('home/.claude/projects/{slug}-other/memory/idea.md', note('idea'));
  const changes = await app.inbox();
  expect(brief(changes)).toEqual(['added first.md outside', 'added idea.md outside']);
  await app.reject(...changes.map(({ id }) => id));
  expect([app.textOf('first.md'), app.textOf('MEMORY.md')]).toEqual([null, null]);
});

test('with hooks, writes stay apart with nothing running, each with its conversation', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': note('cache', 'Redis.'), 'MEMORY.md': INDEX + entry('cache') }, 'monday');
  app.change({ 'cache.md': note('cache', 'Redis.\n\nMy own line.') });
  app.claude({ 'cache.md': note('cache', 'Redis.\n\nMy own line.\n\nEvict hourly.') }, 'friday');
  expect(waitingCount(app.dataDir)).toBe(2);
  const changes = await app.inbox();
  expect(changes.map(({ kind, conversation }) => [kind, conversation])).toEqual([
    ['changed', 'friday'],
    ['changed', undefined],
    ['added', 'monday'],
  ]);
  expect([waitingCount(app.dataDir), fs.readdirSync(app.at('data/spool'))]).toEqual([3, []]);
  await app.reject(changes[1].id);
  expect(app.textOf('cache.md')).toBe(note('cache', 'Redis.\n\nEvict hourly.'));
});

test('a write that the watcher saw first gets its conversation from the hook, and no second item', async () => {
  const app = await watching({ files });
  app.change({ 'tests.md': note('tests', 'New.') });
  await app.inbox();
  const write = { path: app.inMemory('tests.md'), text: note('tests', 'New.'), at: Date.now(), conversation: 'late' };
  spoolWrite(app.dataDir, { ...write, phase: 'after' });
  app.write('data/spool/000000000000001-x-file-y.json', '{"path":');
  expect(await app.inbox()).toMatchObject([{ by: 'claude', conversation: 'late' }]);
});

test('a transcript names the conversation and the message that led to a write', async () => {
  const app = await watching({ files });
  const line = (type: string, content, more = {}) =>
    `${JSON.stringify({ type, cwd: app.cwd, timestamp: new Date(), message: { content }, ...more })}\n`;
  const write = { type: 'tool_use', id: 't1', name: 'Edit', input: { file_path: app.inMemory('tests.md') } };
  let transcript =
    line('user', 'An earlier wish') +
    line('user', [
      { type: 'text', text: '<system-reminder>x</system-reminder>' },
      { type: 'text', text: '기억해 줘. password=Xk29fjq8LmZ1' },
    ]) +
    line('user', 'Caveat', { isMeta: true }) +
    line('user', [{ type: 'tool_result', tool_use_id: 't0', content: 'ok' }]) +
    line('assistant', [write]);
  app.change({ 'tests.md': note('tests', 'New.') });
  await tick();
  transcript += line('user', 'A later wish');
  app.outside('home/.claude/projects/{slug}-app/abc.jsonl', transcript);
  const [change] = await app.inbox();
  expect(change).toMatchObject({ by: 'claude', conversation: 'abc' });
  expect((await app.details(change.id)).prompt).toMatch(/^기억해 줘\. password=(?!.*Xk29fjq8LmZ1)/);
  await tick();
  app.change({ 'tests.md': note('tests', 'By hand.') });
  expect((await app.inbox())[0].by).toBe('outside');
});

test('a branch switch or pull is no news, and an edit on top of one is rejected alone', async () => {
  const app = await watching({ git: [['app', 'init', '-b', 'main']], files: { 'app/CLAUDE.md': 'One.\n' } });
  const git = (...args: string[]) => {
    app.git('app', args);
    app.workspace.touched(['app/CLAUDE.md', 'app/.claude/rules/new.md'].map(app.at));
  };
  const commit = (texts: Record<string, string>) => {
    for (const [name, text] of Object.entries(texts)) app.write(`app/${name}`, text);
    git('add', '.');
    git('commit', '-m', 'x');
  };
  commit({});
  git('switch', '-c', 'other');
  commit({ 'CLAUDE.md': 'One.\nTwo.\n', '.claude/rules/new.md': 'A rule.\n' });
  expect(await app.inbox()).toEqual([]);
  git('switch', 'main');
  expect(await app.inbox()).toEqual([]);
  git('merge', 'other');
  app.change({ 'app/CLAUDE.md': 'One.\nTwo.\nThree.\n' });
  const changes = await app.inbox();
  expect(brief(changes)).toEqual(['changed CLAUDE.md outside']);
  await app.reject(changes[0].id);
  expect(app.read('app/CLAUDE.md')).toBe('One.\nTwo.\n');
  app.claude({ 'app/CLAUDE.md': 'Claude commits too.\n' });
  commit({});
  expect(brief(await app.inbox())).toEqual(['changed CLAUDE.md claude']);
});

test('a deleted project takes its instructions along without a word', async () => {
  const state = { json: { projects: { '{root}/other': {} } } };
  const app = await watching({ files: { 'other/CLAUDE.md': '# Other\n', 'home/.claude.json': state } });
  app.outside('other', null);
  expect(await app.inbox()).toEqual([]);
});

test('one hunk is rejected and the rest kept, and both can be undone', async () => {
  const dated = (day: number, body: string) => note('tests', body, `modified: 2026-01-0${day}`);
  const app = await watching({ files: { ...files, ...memory({ 'tests.md': dated(1, 'A\n\nB\n\nC') }) } });
  app.claude({ 'tests.md': dated(2, 'A1\n\nB\n\nC1') });
  const [{ id }] = await app.inbox();
  const { hunks } = (await app.details(id)).parts[0];
  expect(hunks).toHaveLength(2);
  const rejected = await app.reject(hunks[0].id);
  expect(app.textOf('tests.md')).toBe(dated(2, 'A\n\nB\n\nC1'));
  const { decisions } = await app.keep(id);
  expect(await app.inbox()).toEqual([]);
  await app.post('inbox/unkeep', { decisions });
  await app.apply({ kind: 'undo', id: rejected.id });
  expect((await app.details(id)).parts[0].hunks).toEqual(hunks);
  await app.reject(id);
  expect([app.textOf('tests.md'), await app.inbox()]).toEqual([dated(1, 'A\n\nB\n\nC'), []]);
});

test('a line that a later edit rewrote is refused, unless they touched different words', async () => {
  const app = await watching({ files: memory({ 'a.md': 'Use port 80 for the web server.\n' }) });
  app.claude({ 'a.md': 'Use port 81 for the web server.\n' });
  app.claude({ 'a.md': 'Use port 82 for the web server.\n' });
  app.claude({ 'a.md': 'Use port 82 for the web proxy.\n' });
  const [, second, first] = await app.inbox();
  expect((await app.post('inbox/reject', { ids: [first.id] })).body.code).toBe('inbox.rewritten');
  expect(await app.reject(second.id)).toEqual({ outcome: 'preview' });
  await app.apply({ kind: 'reject', ids: [second.id] });
  await app.apply({ kind: 'reject', ids: [first.id] });
  expect(app.textOf('a.md')).toBe('Use port 80 for the web proxy.\n');
});

test('a new note that was added to keeps the later lines and its index line', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': note('cache', 'Redis.'), 'MEMORY.md': INDEX + entry('cache') });
  const [{ id }] = await app.inbox();
  await app.save(`${MEMORY}/cache.md`, (text) => `${text}My own line.\n`);
  await app.apply({ kind: 'reject', ids: [id] });
  expect([app.textOf('cache.md'), app.textOf('MEMORY.md')]).toEqual([
    note('cache', 'My own line.'),
    INDEX + entry('cache'),
  ]);
  expect(await app.inbox()).toEqual([]);
});

test('a rejected note takes its reworded index line along, and a renamed one is followed', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': note('cache'), 'MEMORY.md': INDEX + entry('cache') });
  app.claude({ 'tests.md': note('tests', `${NOTES.tests}\nWrong.`) });
  const ids = (await app.inbox()).map(({ id }) => id);
  await app.save(`${MEMORY}/MEMORY.md`, (text) => text.replace('about cache', 'all about cache'));
  await app.apply({ kind: 'rename', path: app.inMemory('tests.md'), name: 'checks.md' });
  await app.apply({ kind: 'reject', ids });
  expect(app.textOf('MEMORY.md')).not.toContain('cache');
  expect(app.textOf('checks.md')).toContain(NOTES.tests);
  expect(app.textOf('checks.md')).not.toContain('Wrong');
  expect(await app.inbox()).toEqual([]);
});

test('a deletion is not taken back over a new file, and a change that is gone already just leaves', async () => {
  const app = await watching({ files });
  app.claude({ 'style.md': null, 'tests.md': note('tests', 'New.') });
  const [changed, removed] = await app.inbox();
  app.change({ 'style.md': 'Another.\n', 'tests.md': note('tests', NOTES.tests) });
  expect((await app.post('inbox/reject', { ids: [removed.id] })).body.code).toBe('inbox.existsAgain');
  expect(await app.reject(changed.id)).toEqual({ outcome: 'gone' });
  expect((await app.post('inbox/keep', { ids: [changed.id] })).status).toBe(404);
});

test('a clean-up is one item that says what was dropped, and comes back whole', async () => {
  const dropped = 'Never restart the queue workers during billing.';
  const app = await watching({ files: linked({ ...NOTES, oncall: `${NOTES.oncall}\n${dropped}` }) });
  const before = bytesIn(app);
  app.change({
    'deploy.md': note('deploy', `${NOTES.deploy}\n- ${NOTES.oncall}\n- ${NOTES.tests}`),
    'oncall.md': null,
    'tests.md': null,
    'MEMORY.md': `# Memory\n\n${without('oncall', 'tests')}`,
  });
  const changes = await app.inbox();
  expect(changes).toMatchObject([{ cleanUp: true, kind: 'changed', path: app.inMemory('deploy.md') }]);
  expect((await app.details(changes[0].id)).dropped).toEqual([{ path: app.inMemory('oncall.md'), lines: [dropped] }]);
  await app.reject(changes[0].id);
  expect(bytesIn(app)).toEqual(before);
});

test('deleting one of several alike notes, long after they came, leaves the others as decisions of their own', async () => {
  const app = await watching({ files });
  app.change(
    Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.md`, note(name, 'Each shop has its own price list.')])),
  );
  await app.inbox();
  vi.setSystemTime(Date.now() + 20 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  app.workspace.options.now = Date.now;
  app.change({ 'c.md': null });
  expect(brief(await app.inbox())).toEqual([
    'added a.md outside',
    'added b.md outside',
    'added c.md outside',
    'removed c.md outside',
  ]);
});

test('an item shows its own findings and what it pushed past the cut, and no secret', async () => {
  const log = lines(199, (at) => `- fact ${at}`);
  const app = await watching({ files: memory({ 'MEMORY.md': log + entry('last'), 'last.md': note('last') }) });
  app.claude({ 'db.md': note('db', 'password: Xk29fjq8LmZ1'), 'MEMORY.md': entry('db') + log + entry('last') });
  const [{ id }] = await app.inbox();
  const details = await app.details(id);
  expect(details.pastCut).toEqual({ pushed: [entry('last').trim()], own: [] });
  expect(details.findings.map(({ rule }) => rule)).toContain('secret');
  expect(JSON.stringify(details)).not.toContain('Xk29fjq8LmZ1');
});

test.each([
  ['app/.claude/agent-memory/reviewer/MEMORY.md', {}],
  ['app/notes/MEMORY.md', { 'app/.claude/agent-memory/reviewer': '../../notes' }],
])('the frontmatter and comments of an agent’s index count toward its cut: %s', async (index, symlinks) => {
  const text = `---\nname: index\n---\n<!-- Newest last. -->\n${lines(196, (at) => `- fact ${at}`)}`;
  const agent = '---\nname: reviewer\ndescription: Reviews.\nmemory: project\n---\nReview.\n';
  const app = await watching({ files: { 'app/.claude/agents/reviewer.md': agent, [index]: text }, symlinks });
  app.claude({ [index]: `${text}- one more\n` });
  const [{ id }] = await app.inbox();
  expect((await app.details(id)).pastCut).toEqual({ pushed: [], own: ['- one more'] });
});

test('a purge also reaches the writes that hooks have left', async () => {
  const app = await watching({ files });
  app.claude({ 'tests.md': note('tests', 'password: Xk29fjq8LmZ1') });
  app.claude({ 'tests.md': note('tests', 'In the vault.') });
  await app.post('history/purge', { path: app.inMemory('tests.md') });
  expect(dataHolds(app, 'Xk29fjq8LmZ1')).toBe(false);
  const [{ id }] = await app.inbox();
  expect((await app.details(id)).parts).toMatchObject([{ purged: true }]);
  expect((await app.post('inbox/reject', { ids: [id] })).status).toBe(410);
});

test('what a sync brought waits with its machine', async () => {
  const app = await watching({ files });
  const { hash } = await app.source(`${MEMORY}/MEMORY.md`);
  const operations = [
    { path: app.inMemory('far.md'), expected: null, content: note('far'), machine: 'laptop' },
    { path: app.inMemory('MEMORY.md'), expected: hash, content: INDEX + entry('far'), machine: 'laptop' },
  ];
  await applyPlan(app.workspace, { title: { id: 'plan.unknown' }, project: app.cwd, operations });
  expect(await app.inbox()).toMatchObject([{ by: 'sync', machine: 'laptop', path: app.inMemory('far.md') }]);
});

test('a plan that comes upon an unseen change leaves it in the inbox', async () => {
  const app = await watching({ files });
  app.change({ 'tests.md': note('tests', 'Unseen.') });
  await app.save(`${MEMORY}/tests.md`, (text) => `${text}Mine.\n`);
  expect(brief(await app.inbox())).toEqual(['changed tests.md outside']);
});

test('the timeline takes any one change back, also after later ones', async () => {
  const app = await watching({ files: memory({ 'a.md': 'One.\n' }) });
  app.claude({ 'a.md': 'One.\nTwo.\n' });
  await app.keep((await app.inbox())[0].id);
  await app.save(`${MEMORY}/a.md`, (text) => `Zero.\n${text}`);
  const [mine, claudes] = (await app.get('history', { path: app.inMemory('a.md') })).body.events;
  expect([mine.files[0].isPresent, claudes.files[0].isPresent, claudes.conversation]).toEqual([true, false, 'one']);
  const { path, at, hash } = claudes.files[0];
  await app.apply({ kind: 'takeBack', path, at, hash });
  expect(app.textOf('a.md')).toBe('Zero.\nOne.\n');
});
