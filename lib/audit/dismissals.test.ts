import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { MEMORY } from '@/e2e/support/layout';
import { linked, note, OVERGROWN } from '@/e2e/support/memory';
import { hashOf } from '../base/hash';
import { dismissByIds } from './dismiss';
import { DISMISSALS } from './dismissals';
import { projectAudit } from './index';

test('a dismissal follows its line, and ends when the text changes', async () => {
  const app = await audit('expired-plan', linked({ a: 'We will launch on 2026-03-01.' }));
  await app.post('audit/dismiss', { project: app.project, ids: [app.findings[0].id] });
  app.outside(app.inMemory('a.md'), note('a', 'A new first line.\n\nWe will launch on 2026-03-01.'));
  expect(await app.find()).toEqual([]);
  app.outside(app.inMemory('a.md'), note('a', 'We will launch on 2026-04-01.'));
  expect(await app.find()).toHaveLength(1);
});

test('a rule can be switched off', async () => {
  const app = await audit('index-over-limit', OVERGROWN);
  await app.post('audit/configure', { rulesOff: ['index-over-limit'] });
  expect([app.findings.length, (await app.find()).length]).toEqual([1, 0]);
});

const FORBIDDEN = { 'app/CLAUDE.md': 'Use prod_1 for ACME.\n' };
const forbid = (app, ...patterns) =>
  app.post('audit/configure', { forbidden: patterns.map((pattern) => ({ pattern })) });
const openPatterns = async (app) => (await app.find()).map(({ data }) => data.pattern);

test('a new forbidden pattern does not inherit the dismissal of another on the same line', async () => {
  const app = await audit('forbidden-pattern', FORBIDDEN);
  await forbid(app, 'prod_');
  await app.post('audit/dismiss', { project: app.project, ids: [(await app.find())[0].id] });
  await forbid(app, 'ACME', 'prod_');
  expect(await openPatterns(app)).toEqual(['ACME']);
});

test('a forbidden pattern that was dismissed with release 0.1 stays so, and alone', async () => {
  const app = await audit('forbidden-pattern', FORBIDDEN);
  await forbid(app, 'prod_');
  const [{ path, quote }] = await app.find();
  const short = (text) => hashOf(text).slice(0, 16);
  const dismissed = { [short(['forbidden-pattern', path, quote, 1].join('\0'))]: short(quote) };
  await app.workspace.store.change(DISMISSALS, () => ({ dismissed }));
  expect(await openPatterns(app)).toEqual([]);
  await forbid(app, 'ACME', 'prod_');
  expect(await openPatterns(app)).toEqual(['ACME']);
});

test('such a dismissal can be opened again, also below an equal line that a comment silences', async () => {
  const text = '<!-- memoscope-ignore forbidden-pattern -->\nUse prod_1.\n\nUse prod_1.\n';
  const app = await audit('forbidden-pattern', { 'app/CLAUDE.md': text });
  await forbid(app, 'prod_');
  const [{ id, path, quote, line }] = await app.find();
  expect(line).toBe(4);
  const short = (text) => hashOf(text).slice(0, 16);
  const dismissed = { [short(['forbidden-pattern', path, quote, 2].join('\0'))]: short(quote) };
  await app.workspace.store.change(DISMISSALS, () => ({ dismissed }));
  expect(await openPatterns(app)).toEqual([]);
  await dismissByIds(app.workspace, [id], false);
  expect(await openPatterns(app)).toEqual(['prod_']);
});

test('"Dismiss all" covers every project of a card', async () => {
  const app = await audit('forbidden-pattern', { ...FORBIDDEN, 'other/CLAUDE.md': 'prod_2\n' });
  await app.post('projects/add', { path: app.at('other') });
  await forbid(app, 'prod_');
  const [card] = (await app.get('audit/cards')).body.cards;
  expect(card).toMatchObject({ total: 2, projectCount: 2 });
  await app.post('audit/dismiss', { project: card.project, ids: card.ids });
  expect(await app.find()).toEqual([]);
});

test('a dismissed finding can be repaired', async () => {
  const app = await audit('orphan-memory', { ...linked({ a: 'A.' }), [`${MEMORY}/b.md`]: note('b', 'B.') });
  await app.post('audit/dismiss', { project: app.project, ids: [app.findings[0].id] });
  await app.mend(() => expect(app.read(`${MEMORY}/MEMORY.md`)).toContain('b.md'));
});

test('a dismissal in one project leaves the audit of another as it is', async () => {
  const plan = 'We will launch on 2026-03-01.';
  const app = await audit('expired-plan', { 'app/CLAUDE.md': plan, 'other/CLAUDE.md': plan });
  await app.post('projects/add', { path: app.at('other') });
  const other = () => projectAudit(app.workspace, app.workspace.project(app.at('other')));
  await app.post('audit/dismiss', { ids: [app.findings[0].id], dismissed: false });
  const before = await other();
  await app.post('audit/dismiss', { ids: [app.findings[0].id] });
  expect(await other()).toBe(before);
  expect(await app.find()).toHaveLength(1);
});
