import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { bytesIn, dataHolds, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { clientOf, workspaceIn } from '@/e2e/support/scratch';
import { PASSWORD, UNTIDY } from '@/e2e/support/tidy-notes';
import { projectKey } from '../../store/ids';
import { unskippedSuggestions } from './cards';
import { tidyRecord } from './record';

function tidying(files = {}) {
  const app = editing({ files: { ...UNTIDY, ...files } });
  const { project } = app;
  const steps = async (client: Pick<typeof app, 'get'> = app) =>
    (await client.get('tidy/steps', { project })).body.steps;
  const stepOf = async (name: string) => (await steps()).find(({ step }) => step.notes.includes(app.inMemory(name)));
  return {
    ...app,
    steps,
    stepOf,
    decide: (seen, state) => app.post('tidy/decide', { project, steps: [seen], state }),
    edit: (seen, change) => app.post('tidy/edit', { project, ...seen, step: { ...seen.step, ...change } }),
    add: (...names) => app.post('tidy/add', { project, paths: names.map(app.inMemory) }),
    evidence: async ({ id }) => (await app.get('tidy/step', { project, id })).body.evidence,
  };
}

test('accepted steps outlast a restart, are one plan, and come back with its undo', async () => {
  const app = tidying();
  const before = bytesIn(app);
  for (const step of await app.steps()) await app.decide(step, 'accepted');
  expect(await app.steps(clientOf(workspaceIn(app)))).toMatchObject([{ state: 'accepted' }, { state: 'accepted' }]);
  const figures = async () => (await app.get('tidy/figures', { project: app.project })).body;
  const foretold = await figures();
  expect(foretold).toMatchObject({
    before: { notes: 5, indexLines: 5 },
    after: { notes: 3, indexLines: 3 },
  });
  const { id } = await app.apply({ kind: 'tidyAccepted' });
  expect(await app.steps()).toEqual([]);
  expect((await figures()).before).toEqual(foretold.after);
  await app.apply({ kind: 'undo', id });
  expect(bytesIn(app)).toEqual(before);
  expect(await app.steps()).toMatchObject([{ state: 'accepted' }, { state: 'accepted' }]);
});

test('a second decision counts even if the page has not heard of the first', async () => {
  const app = tidying();
  const seen = await app.stepOf('webhook_signing.md');
  for (const state of ['accepted', 'skipped']) await app.decide(seen, state);
  expect(await app.stepOf('webhook_signing.md')).toMatchObject({ state: 'skipped' });
});

test('a skipped step is not suggested until one of its notes changes', async () => {
  const app = tidying();
  const suggested = async () => (await unskippedSuggestions(app.workspace, app.workspace.project(app.project))).length;
  await app.decide(await app.stepOf('webhook_signing.md'), 'skipped');
  expect(await suggested()).toBe(1);
  app.outside(`${MEMORY}/webhook_signing.md`, `${app.readMemory('webhook_signing.md')}It uses HMAC.\n`);
  expect(await suggested()).toBe(2);
  expect(await app.stepOf('webhook_signing.md')).toMatchObject({ state: 'open', isChanged: false });
});

test('a note that changes reopens its step, keeps the edited text, and shows the new line as dropped', async () => {
  const app = tidying();
  await app.edit(await app.stepOf('webhook_signing.md'), { text: 'The carrier signs each webhook.' });
  const seen = await app.stepOf('webhook_signing.md');
  await app.decide(seen, 'accepted');
  app.outside(`${MEMORY}/webhook_signing.md`, `${app.readMemory('webhook_signing.md')}\nRotate the key in March.\n`);
  expect((await app.preview({ kind: 'tidyAccepted' })).files).toEqual([]);
  expect((await app.decide(seen, 'accepted')).body.code).toBe('tidyView.outdated');
  const now = await app.stepOf('webhook_signing.md');
  expect(now).toMatchObject({ state: 'open', isChanged: true, step: { text: seen.step.text } });
  expect((await app.evidence(now)).result.dropped).toContainEqual(
    expect.objectContaining({ text: 'Rotate the key in March.' }),
  );
});

test('an accepted archiving reopens when the passage that proved it is gone', async () => {
  const app = tidying();
  const step = await app.stepOf('totals.md');
  expect((await app.evidence(step)).passages).toMatchObject([{ path: app.at('app/CLAUDE.md'), line: 4 }]);
  await app.decide(step, 'accepted');
  app.outside('app/CLAUDE.md', '# 상점\n');
  expect(await app.stepOf('totals.md')).toMatchObject({ state: 'open', isChanged: true });
});

test('two tabs keep each other’s decisions, and neither overwrites an edit that it has not seen', async () => {
  const app = tidying();
  const [archive, merge] = await app.steps();
  await Promise.all([app.decide(archive, 'skipped'), app.edit(merge, { text: 'From one tab.' })]);
  expect((await app.edit(merge, { text: 'From the other.' })).status).toBe(409);
  expect(await app.steps()).toMatchObject([{ state: 'skipped' }, { step: { text: 'From one tab.' } }]);
});

test('a note is in one step only, and goes back when it is taken out', async () => {
  const app = tidying();
  await app.add('fonts.md', 'staging.md', 'totals.md');
  const own = await app.stepOf('totals.md');
  expect(own).toMatchObject({ source: 'own', state: 'accepted', step: { action: 'merge' } });
  expect(await app.steps()).toHaveLength(2);
  const notes = ['fonts.md', 'staging.md'].map(app.inMemory);
  await app.edit(own, { notes, to: notes[0] });
  expect(await app.stepOf('totals.md')).toMatchObject({ source: 'suggested', step: { action: 'archive' } });
  expect((await app.add('MEMORY.md')).body.code).toBe('tidyView.noNotes');
  expect((await app.edit(await app.stepOf('fonts.md'), { to: app.at('app/run.sh') })).status).toBe(403);
});

test('a rewritten note leaves the list once applied, and a skipped step stays so when only its links are mended', async () => {
  const signing = `${UNTIDY[`${MEMORY}/webhook_signing.md`]}\nSee [totals](totals.md).\n`;
  const app = tidying({ [`${MEMORY}/webhook_signing.md`]: signing });
  await app.decide(await app.stepOf('webhook_signing.md'), 'skipped');
  await app.decide(await app.stepOf('totals.md'), 'accepted');
  await app.add('fonts.md');
  await app.edit(await app.stepOf('fonts.md'), {
    action: 'merge',
    to: app.inMemory('fonts.md'),
    text: '글꼴: 프리텐다드',
  });
  await app.apply({ kind: 'tidyAccepted' });
  expect(app.readMemory('fonts.md')).toContain('글꼴: 프리텐다드');
  expect(app.readMemory('webhook_signing.md')).not.toBe(signing);
  expect(await app.steps()).toMatchObject([{ state: 'skipped' }]);
});

test('a secret is masked in the view and the record, written back whole, and its step goes with a purge', async () => {
  const app = tidying();
  await app.add('fonts.md', 'staging.md');
  const step = await app.stepOf('staging.md');
  const evidence = await app.evidence(step);
  expect(JSON.stringify(evidence)).not.toContain(PASSWORD);
  expect((await app.edit(step, { text: 'password: Zq81mmT4vv9a' })).body.code).toBe('tidyView.dots');
  await app.edit(step, { text: `${evidence.result.text}\n\nA marker, and ${PASSWORD} again.` });
  const record = () => JSON.stringify(app.workspace.store.inspectAfresh(tidyRecord(projectKey(app.project))));
  expect(record()).toContain('A marker, and •••••••••• again.');
  await app.apply({ kind: 'tidyAccepted' });
  expect(app.read(step.step.to.slice(app.root.length + 1))).toContain(`password: ${PASSWORD}\n`);
  await app.post('history/purge', { path: app.inMemory('staging.md') });
  expect(record()).not.toContain('A marker');
});

test('dots that could stand for either of two secrets are refused', async () => {
  const app = tidying({ [`${MEMORY}/fonts.md`]: note('fonts', 'password: Ab3dE6gH9j') });
  await app.add('fonts.md', 'staging.md');
  const { body } = await app.edit(await app.stepOf('fonts.md'), { text: 'password: ••••••••••' });
  expect(body.code).toBe('tidyView.dots');
  expect(dataHolds({ dataDir: `${app.dataDir}/tidy` }, '•')).toBe(false);
});

test('a key of several lines in an edited text is never stored, and is written back whole', async () => {
  const body = [
    'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQDr8Kp2Wn5xT7aQ',
    'Lm4YfyjiWA4R4q2bS1GB4t7NXp98C3SC6d',
  ];
  const key = ['-----BEGIN PRIVATE KEY-----', ...body, '-----END PRIVATE KEY-----'].join('\n');
  const app = tidying({ [`${MEMORY}/key.md`]: note('key', `Sign with this.\n\n${key}`) });
  await app.add('fonts.md', 'key.md');
  const step = await app.stepOf('key.md');
  const { text } = (await app.evidence(step)).result;
  expect((await app.edit(step, { text: text.replace('Sign with this', 'The signing key') })).status).toBe(200);
  for (const line of body)
    expect([text.includes(line), dataHolds({ dataDir: `${app.dataDir}/tidy` }, line)]).toEqual([false, false]);
  await app.apply({ kind: 'tidyAccepted' });
  expect(app.read(step.step.to.slice(app.root.length + 1))).toContain(`The signing key.\n\n${key}\n`);
});

test('a suggestion’s reason is dropped once a note is added that it was not about', async () => {
  const app = tidying({ [`${MEMORY}/lunch.md`]: note('lunch') });
  const seen = await app.stepOf('webhook_signing.md');
  expect(seen.why).toContain('share one subject');
  await app.edit(seen, { notes: [...seen.step.notes, app.inMemory('lunch.md')] });
  expect(await app.stepOf('lunch.md')).toMatchObject({ id: seen.id, why: '' });
});
