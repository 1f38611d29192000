import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { dataHolds, linked, note } from '@/e2e/support/memory';
import { recording } from '@/e2e/support/plans';
import { clientOf, workspaceIn } from '@/e2e/support/scratch';
import { hashOf } from '../base/hash';
import { fingerprintOf } from '../document/secrets/fingerprint';
import { forgetPurgedSecrets } from './fingerprints';

const SECRET = 'Xk2pq9Lm77';
const FILES = { ...linked({ db: `Use the replica.\npassword: ${SECRET}`, n1: 'First.' }), 'app/CLAUDE.md': '# App\n' };

/** Purges a file, and expects the preview to have said the same as the result. */
async function purge(app, path: string, onlySecrets = true) {
  const preview = (await app.get('history/purge-scope', { path, onlySecrets })).body;
  const result = (await app.post('history/purge', { path, onlySecrets })).body;
  expect(result).toEqual({ purged: preview.versions, remains: preview.remains });
  expect(JSON.stringify(preview)).not.toContain(SECRET);
  return { ...preview, ...result };
}

const cleaned = (text: string) => text.replace(SECRET, '<in the vault>');

test('a purge names the undos that it ends, and leaves the secret nowhere', async () => {
  const app = await recording({ files: FILES });
  const file = app.inMemory('db.md');
  await app.post('snapshots/take', { project: app.project });
  await app.post('draft/keep', { path: file, draft: { text: `password: ${SECRET}`, base: '0'.repeat(64) } });
  app.write('data/objects/ab/cut.0a1b2c3d.tmp', `half a copy ${SECRET}`);
  const { id } = await app.save(file, cleaned);
  expect(await purge(app, file)).toMatchObject({ purged: 1, plans: [{ id }], hasDraft: true, remains: [] });
  expect(dataHolds(app, SECRET)).toBe(false);
  expect((await app.send({ kind: 'undo', id })).body.code).toBe('history.purgedText');
  expect(await app.notices()).toEqual([]);
});

test('purging a renamed note spares a later note of its former name', async () => {
  const app = await recording({ files: FILES });
  await app.apply({ kind: 'rename', path: app.inMemory('n1.md'), name: 'old' });
  await app.save(app.inMemory('old.md'), () => note('old', 'Second.'));
  app.outside(app.inMemory('n1.md'), 'An unrelated note.\n');
  await app.post('snapshots/take', { project: app.project });
  await app.apply({ kind: 'remove', path: app.inMemory('n1.md') });
  const { remains, snapshots } = await purge(app, app.inMemory('old.md'), false);
  expect([remains, snapshots]).toEqual([[{ path: app.inMemory('old.md'), why: 'current' }], []]);
  expect(dataHolds(app, 'First.')).toBe(false);
  await app.apply({ kind: 'restoreVersions', files: (await app.get('history/deleted')).body.files });
  expect(app.readMemory('n1.md')).toBe('An unrelated note.\n');
});

test('a secret that a promotion carried away is purged from both files', async () => {
  const app = await recording({ files: FILES });
  await app.apply({ kind: 'tidy', steps: [{ action: 'promote', notes: ['db.md'], to: 'CLAUDE.md' }] });
  await app.apply({ kind: 'remove', path: app.inMemory('archive/db.md') });
  await app.save('app/CLAUDE.md', cleaned);
  const { otherFiles, remains } = await purge(app, app.at('app/CLAUDE.md'));
  expect(otherFiles).toContain(app.inMemory('archive/db.md'));
  expect(remains.filter(({ path }) => !path.includes('archive'))).toEqual([]);
  expect(dataHolds(app, SECRET)).toBe(remains.length > 0);
});

test('after a rename by another program, the earlier name keeps its versions without the secret', async () => {
  const app = await recording({ files: FILES });
  app.outside(app.inMemory('db.md'), note('db', `An older thought. The login is ${SECRET}, as before.`));
  await app.observe();
  app.outside(app.inMemory('db.md'), null);
  app.outside(app.inMemory('moved.md'), note('db', `password: ${SECRET}`));
  await app.observe();
  await app.save(app.inMemory('moved.md'), cleaned);
  expect(await purge(app, app.inMemory('moved.md'))).toMatchObject({ purged: 3, remains: [] });
  expect(dataHolds(app, SECRET)).toBe(false);
  await app.apply({ kind: 'restoreVersions', files: (await app.get('history/deleted')).body.files });
  expect(app.readMemory('db.md')).toContain('An older thought. The login is [purged], as before.');
});

test('a purge names each file and draft that still holds the secret, and cuts no unsaved text', async () => {
  const app = await recording({ files: { ...FILES, 'app/CLAUDE.md': `Log in with ${SECRET}.\n` } });
  const [file, other] = [app.inMemory('db.md'), app.inMemory('n1.md')];
  const { text, hash } = await app.source(file);
  await app.post('draft/keep', { path: file, draft: { text: cleaned(text), base: hash, baseText: text } });
  await app.post('draft/keep', { path: other, draft: { text: `Unsaved, with ${SECRET}`, base: hash } });
  const { remains } = await purge(app, file);
  expect(remains).toEqual([
    { path: file, why: 'file' },
    { path: app.at('app/CLAUDE.md'), why: 'file' },
    { path: expect.stringContaining('drafts'), why: 'data' },
  ]);
  expect(fs.readFileSync(remains[2].path, 'utf8')).toContain('Unsaved, with');
  expect((await app.get('draft', { path: file })).body.draft.text).toBe(cleaned(text));
});

test.each(['app/CLAUDE.md', `${MEMORY}/db.md`])(
  'a bare value that a purge left goes with the next purge of %s',
  async (name) => {
    const app = await recording({ files: { ...FILES, 'app/CLAUDE.md': `Log in with ${SECRET}.\n` } });
    await app.save(app.inMemory('db.md'), cleaned);
    expect((await purge(app, app.inMemory('db.md'))).remains).toEqual([{ path: app.at('app/CLAUDE.md'), why: 'file' }]);
    await app.save('app/CLAUDE.md', cleaned);
    expect(await purge(app, app.at(name))).toMatchObject({ purged: 1, remains: [] });
    expect(dataHolds(app, SECRET)).toBe(false);
  },
);

test('changing a setting says that it stores the file, whose secrets can be purged', async () => {
  const app = await recording({ files: { 'home/.claude/settings.json': { json: { env: { DB_PASSWORD: SECRET } } } } });
  const file = app.at('home/.claude/settings.json');
  const request = { kind: 'setSwitch', scope: 'user', key: 'autoMemoryEnabled', value: false };
  expect((await app.preview(request)).notes.join()).toContain('unencrypted copy of ~/.claude/settings.json');
  await app.apply(request);
  app.outside(file, '{}');
  expect(await purge(app, file)).toMatchObject({ purged: 2, remains: [] });
  expect(dataHolds(app, SECRET)).toBe(false);
});

test.each([SECRET, 'oak7'])('an editor that stays open cannot bring %s back', async (value) => {
  const app = await recording({ files: linked({ db: `The password is \`${value}\`.` }) });
  const file = app.inMemory('db.md');
  const { text, hash } = await app.source(file);
  await app.save(file, (old) => old.replace(value, '<in the vault>'));
  expect(await purge(app, file)).toMatchObject({ purged: 1, remains: [] });
  await app.post('draft/keep', { path: file, draft: { text: `${text}Typed since.\n`, base: hash, baseText: text } });
  expect(dataHolds(app, value)).toBe(false);
  expect((await app.get('draft', { path: file })).body.draft.text).toContain('`[purged]`.\nTyped since.');
});

test('the files of one repair are purged together, and each version counts once', async () => {
  const app = await recording({
    files: linked({ db: `password: ${SECRET}`, a: `Use ${SECRET}.`, b: `Try ${SECRET}.` }),
  });
  const ids = (await app.get('audit', { rule: 'secret' })).body.findings.map(({ id }) => id);
  const input = { plan: (await app.apply({ kind: 'repairFindings', ids })).id, onlySecrets: true };
  expect((await app.get('history/purge-scope', input)).body).toMatchObject({
    versions: 3,
    otherFiles: [],
    remains: [],
  });
  expect((await app.post('history/purge', input)).body).toEqual({ purged: 3, remains: [] });
  expect(dataHolds(app, SECRET)).toBe(false);
  expect((await app.post('history/purge', {})).status).toBe(400);
});

test('after a restart, a second purge finds a bare value that came later', async () => {
  const app = await recording({ files: FILES });
  await app.save(app.inMemory('db.md'), cleaned);
  await purge(app, app.inMemory('db.md'));
  for (const body of [`Use ${SECRET}.`, 'Use the vault.']) {
    app.outside(app.inMemory('n1.md'), note('n1', body));
    await app.observe();
  }
  expect(await purge(clientOf(workspaceIn(app)), app.inMemory('n1.md'))).toMatchObject({ purged: 1, remains: [] });
  expect(dataHolds(app, SECRET)).toBe(false);
});

test('what a purge of the first release left is taken over', async () => {
  const app = await recording({ files: { 'app/CLAUDE.md': `Use ${SECRET}.\n` } });
  const { hash } = await app.source('app/CLAUDE.md');
  fs.rmSync(app.at('data/secrets.json'), { force: true });
  const places = [{ purgedFile: app.inMemory('db.md'), hash, start: 4, end: 14 }];
  app.write('data/leftovers.json', { json: { format: 1, places } });
  const { remains } = await purge(clientOf(workspaceIn(app)), app.inMemory('db.md'));
  expect(remains).toEqual([{ path: app.at('app/CLAUDE.md'), why: 'file' }]);
});

test('a week after a purge, nothing names the purged text by its hash, and nothing looks damaged', async () => {
  const app = await recording({ files: FILES });
  const file = app.inMemory('db.md');
  const hash = hashOf(app.readMemory('db.md')).slice(0, 24);
  await app.get('audit');
  await app.post('snapshots/take', { project: app.project });
  const { id } = await app.save(file, cleaned);
  await purge(app, file);
  onTestFinished(() => void vi.useRealTimers());
  for (const isHeld of [true, false]) {
    vi.setSystemTime(Date.now() + 4 * 86_400_000);
    await forgetPurgedSecrets(app.workspace);
    expect(dataHolds(app, hash)).toBe(isHeld);
  }
  expect([await app.notices(), (await app.send({ kind: 'undo', id })).status]).toEqual([[], 410]);
});

test('the copy of a settings file lasts only as long as the file holds its token', async () => {
  const [settings, token] = ['home/.claude/settings.json', 'q7Zr2kLm9Xw4Tb8Nc3Vd'];
  const app = await recording({ files: { ...FILES, [settings]: JSON.stringify({ env: { SHOP_TOKEN: token } }) } });
  await app.apply({ kind: 'setMemoryDirectory', scope: 'user', value: '~/notes' });
  const isHeldAfter = async (change) => {
    app.outside(settings, change(app.read(settings)));
    await forgetPurgedSecrets(app.workspace);
    return dataHolds(app, token);
  };
  expect(await isHeldAfter((text) => `${text}\n`)).toBe(true);
  expect(await isHeldAfter((text) => text.replace(token, ''))).toBe(false);
  expect(await app.notices()).toEqual([]);
});

test('each token that has left a settings file loses its fingerprint, not only the last', async () => {
  const [settings, tokens] = ['home/.claude/settings.json', ['q7Zr2kLm9Xw4Tb8Nc3Vd', 'Hn5Wc8Ry2Jd6Pq9Ls4Xa']];
  const app = await recording({ files: FILES });
  for (const token of tokens) {
    app.outside(settings, JSON.stringify({ env: { SHOP_TOKEN: token } }));
    await app.apply({ kind: 'setMemoryDirectory', scope: 'user', value: '~/notes' });
    app.outside(settings, '{}');
    await forgetPurgedSecrets(app.workspace);
  }
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 8 * 86_400_000);
  await forgetPurgedSecrets(app.workspace);
  expect(tokens.filter((token) => dataHolds(app, fingerprintOf(token)))).toEqual([]);
});

test('a week after a purge, only a secret that something still holds keeps its fingerprints', async () => {
  const other = 'Tq58mZr31k';
  const app = await recording({
    files: {
      ...linked({ db: `password: ${SECRET}\n\nDB password: ${other}` }),
      'app/CLAUDE.md': `Log in with ${other}.\n`,
    },
  });
  await app.get('audit');
  await app.save(app.inMemory('db.md'), () => note('db'));
  await purge(app, app.inMemory('db.md'));
  const keptAfter = async (days: number) => {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await forgetPurgedSecrets(app.workspace);
    return [SECRET, SECRET.toLowerCase(), other].map((value) => dataHolds(app, fingerprintOf(value)));
  };
  onTestFinished(() => void vi.useRealTimers());
  expect(await keptAfter(6)).toEqual([true, true, true]);
  expect(await keptAfter(2)).toEqual([false, false, true]);
  expect(JSON.stringify((await clientOf(workspaceIn(app)).get('audit')).body)).not.toContain(other);
});

test('a text with more passwords than a call takes arguments can be purged', async () => {
  const passwords = Array.from({ length: 130_000 }, (_, at) => `pwd: Xk2p${at}\n`).join('');
  const app = await recording({ files: linked({ db: passwords }) });
  app.outside(app.inMemory('db.md'), note('db', 'In the vault.'));
  const { body } = await app.post('history/purge', { path: app.inMemory('db.md'), onlySecrets: true });
  expect(body).toEqual({ purged: 1, remains: [] });
  expect(dataHolds(app, 'Xk2p129999')).toBe(false);
});

test('a snapshot keeps another file that repeated the secret, with the secret replaced', async () => {
  const app = await recording({ files: { ...FILES, 'app/CLAUDE.md': `# App\nType ${SECRET} at the gate.\n` } });
  const { id } = (await app.post('snapshots/take', { project: app.project })).body;
  for (const file of [app.inMemory('db.md'), app.at('app/CLAUDE.md')]) await app.save(file, cleaned);
  expect((await purge(app, app.inMemory('db.md'))).otherFiles).toEqual([app.at('app/CLAUDE.md')]);
  expect(dataHolds(app, SECRET)).toBe(false);
  await app.apply({ kind: 'restoreSnapshot', snapshot: id });
  expect(app.read('app/CLAUDE.md')).toBe('# App\nType [purged] at the gate.\n');
  expect(await app.notices()).toEqual([]);
});
