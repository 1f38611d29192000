import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import type { Content } from '../../base/content';
import { NO_SECRETS } from '../../document/secrets';
import { cite } from '../../evidence/citations';
import { noteVersion, verdictsOf } from '../../evidence/verdicts';
import { contentOf } from '../../system/disk/node-volume';

const NOTE = '# App\r\n\r\n포트는 3000이다.\r\nRetries are off.\r\n';
const CODE = 'port = 80\nretries = 3\nretries = 3\n';

/** A note with a verdict on each of its two statements. */
async function checked() {
  const app = await audit('contradicted-by-code', { 'app/CLAUDE.md': NOTE, 'app/app.ini': CODE });
  const [note, code] = ['app/CLAUDE.md', 'app/app.ini'].map((name) => app.workspace.disk.read(app.at(name)) as Content);
  const verdict = (noteQuote: string, line: number, quote: string) => ({
    state: 'outdated' as const,
    note: cite(note, NO_SECRETS, { line: line + 2, quote: noteQuote }),
    code: { ...cite(code, NO_SECRETS, { line, quote }), file: 'app.ini' },
    explanation: 'It differs.',
    correction: 'See app.ini.',
  });
  const verdicts = [verdict('포트는 3000', 1, 'port = 80'), verdict('Retries are off', 2, 'retries = 3')];
  const check = { path: app.at('app/CLAUDE.md'), at: 0, version: noteVersion(note), verdicts };
  await app.workspace.store.change(verdictsOf({ path: app.cwd }), () => ({ checks: [check] }));
  const places = async () => (await app.find()).map(({ line, related }) => `${line}→${related[0].line}`);
  return { ...app, places };
}

test.each([
  ['code is added above', 'app/app.ini', `# new\n${CODE}`, ['3→2', '4→3']],
  ['the quoted line grows', 'app/app.ini', CODE.replace('80', '8080'), ['4→2']],
  ['the quoted line changes, and its twin stays', 'app/app.ini', CODE.replace('3', '0'), ['3→1']],
  ['the note gets other line ends', 'app/CLAUDE.md', NOTE.replaceAll('\r', ''), ['3→1', '4→2']],
  ['the note gets a new line', 'app/CLAUDE.md', `${NOTE}That was last year.\n`, []],
])('after %s', async (_, name, text, expected) => {
  const app = await checked();
  app.write(name, text);
  app.workspace.touched([app.at(name)]);
  expect(await app.places()).toEqual(expected);
});

test('a verdict puts its note first, and a correction clears that verdict alone', async () => {
  const app = await checked();
  const [row] = (await app.get('inventory')).body.rows;
  expect(row).toMatchObject({ band: 'stale', signals: [{ kind: 'contradicted-by-code', line: 3 }] });
  const request = {
    kind: 'correct',
    project: app.cwd,
    path: app.at('app/CLAUDE.md'),
    lines: [3],
    text: '포트는 80이다.',
  };
  await app.tryOut(request, async () => expect(await app.places()).toEqual(['4→2']));
  expect(await app.places()).toEqual(['3→1', '4→2']);
});

test.each([
  [{ line: 1, quote: ' port  = 80' }, 1],
  [{ line: 3, quote: 'port = 80' }, 1],
  [{ line: 1, quote: 'port = 80\nretries' }, 1],
  [{ line: 9, quote: 'port = 80' }, undefined],
  [{ line: 1, quote: 'port = 81' }, undefined],
  [{ line: 1, quote: '=' }, undefined],
])('the quote %j stands on line %s', (said, line) => {
  expect(cite(contentOf(Buffer.from(CODE), 0), NO_SECRETS, said)?.line).toBe(line);
});
