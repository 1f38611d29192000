// The thread that answers requests may run the loader, survey files, mask answers and describe one file.
// All other parsing is the pool's.
import { AsyncLocalStorage } from 'node:async_hooks';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { files, NOTES, without } from './support/four-notes';
import { watching } from './support/inbox';
import { MEMORY } from './support/layout';
import { twoMachines } from './support/machines';
import { note } from './support/memory';
import { copyingPool } from './support/scratch';

const { parsed, noting } = vi.hoisted(() => {
  const parsed = { by: new Set<string>(), onPool: undefined };
  const noting = (name: string) => async (importOriginal) => {
    const module = await importOriginal();
    const noted = (...args) => {
      const { stack } = new Error();
      const folders = Array.from(stack.matchAll(/\/lib\/([\w-]+)\//g), ([, folder]) => folder);
      const caller = folders.find((each) => !['document', 'base', 'system', 'loader', 'analysis'].includes(each));
      parsed.by.add(parsed.onPool.getStore() ? 'pool' : stack.includes('readAutoMemory') ? 'loader' : caller);
      return module[name](...args);
    };
    return { ...module, [name]: noted };
  };
  return { parsed, noting };
});

vi.mock('@/lib/document/frontmatter', noting('readFrontmatter'));
vi.mock('@/lib/document/source-lines', noting('readSourceLines'));
vi.mock('@/lib/document/secrets/labelled', noting('labelledSecrets'));
vi.mock('@/lib/document/similarity', noting('featuresOf'));
vi.mock('@/lib/document/diff/text-diff', noting('diffTexts'));
vi.mock('@/lib/document/diff/merge-texts', noting('mergeTexts'));

Error.stackTraceLimit = 100;
parsed.onPool = new AsyncLocalStorage();

beforeEach(() => {
  const { run } = copyingPool;
  const spy = vi.spyOn(copyingPool, 'run').mockImplementation((...args) => parsed.onPool.run(true, run, ...args));
  onTestFinished(() => spy.mockRestore());
  parsed.by.clear();
});

const parsers = () => [...parsed.by].filter((folder) => !['workspace', 'projects', 'loader'].includes(folder));

test('audits, ratings, plans, the history and the inbox parse on the pool', async () => {
  const app = await watching({ files: { ...files, [`${MEMORY}/old.md`]: 'Superseded by the deploy note.\n' } });
  const project = app.cwd;
  const answer = async (method: string, route: string, input = {}) => {
    const { status, body } = await app[method](route, { project, ...input });
    expect(status, body.error).toBe(200);
    return body;
  };
  const snapshot = await answer('post', 'snapshots/take');
  app.claude({ 'deploy.md': note('deploy', NOTES.tests), 'tests.md': null, 'MEMORY.md': without('tests') });
  const changes = await app.inbox();
  await app.details(changes[0].id);
  await app.reject(...changes.map(({ id }) => id));
  for (const route of ['audit', 'inventory', 'history']) await answer('get', route);
  expect(parsers()).toEqual(['pool']);
  // Tidy's suggestions are the one exception, while no file is large.
  const { steps } = await answer('get', 'tidy/steps');
  parsed.by.clear();
  await answer('post', 'tidy/decide', { steps: steps.map(({ id, version }) => ({ id, version })), state: 'accepted' });
  const request = { kind: 'tidyAccepted', project };
  await answer('post', 'plan/apply', { request, ...(await answer('post', 'plan/preview', { request })) });
  expect((await answer('get', 'snapshots/compare', { from: snapshot.id })).files).not.toEqual([]);
  expect(parsers()).toEqual(['pool']);
});

test('a sync pairs, checks, merges and settles on the pool', async () => {
  const { desk, laptop } = await twoMachines(files);
  desk.change('deploy.md', (text) => text.replace(NOTES.deploy, 'Theirs.'));
  await desk.apply({ kind: 'rename', path: desk.inMemory('tests.md'), name: 'checks.md' });
  await desk.sync();
  laptop.change('deploy.md', (text) => text.replace(NOTES.deploy, 'Ours.'));
  laptop.change('tests.md', (text) => `${text}More.\n`);
  await laptop.post('sync/preview');
  const [{ path }] = (await laptop.sync()).conflicts;
  const { version, merged } = (await laptop.client().get('sync/conflict', { path })).body;
  await laptop.post('sync/settle', { path, version, text: merged.both });
  expect(laptop.text('checks.md')).toContain('More.');
  expect(parsers()).toEqual(['pool']);
});
