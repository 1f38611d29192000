import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { lines, note } from '@/e2e/support/memory';
import { noonOn, withHistory } from '@/e2e/support/repository';
import { observeProject } from '@/lib/history/observe';

const LINE = 'Prices are in `src/price.ts`.';
const WARNING = ['subject.md:7 src/price.ts'];

/** A repository that held the file from 10 January to 5 March. */
function heldForAWhile() {
  const app = withHistory();
  app.commit('01-01', { 'README.md': 'Shop\n' });
  app.commit('01-10', { 'src/price.ts': 'price' });
  app.commit('03-05', { src: null });
  return app;
}

test.each([
  ['before the file came', '01-02', []],
  ['the day before it was committed', '01-09', WARNING],
  ['while it was there', '02-01', WARNING],
  ['after it went', '04-01', []],
])('by the file’s time, a line written %s', async (_, day, expected) => {
  const app = heldForAWhile();
  app.remember(day, LINE);
  expect(await app.warnings()).toEqual(expected);
});

test('blame dates each line of a tracked file, through a small edit and a move', async () => {
  const app = withHistory();
  app.commit('01-10', { 'CLAUDE.md': `${LINE} Round them to cents.\n`, 'src/price.ts': 'price', 'src/tax.ts': 'tax' });
  app.commit('03-05', { src: null });
  const text = `${LINE} Round them to whole cents.\n\nTaxes are in \`src/tax.ts\`.\n`;
  app.commit('04-01', { 'CLAUDE.md': text });
  app.commit('04-02', { 'CLAUDE.md': null, '.claude/CLAUDE.md': text });
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 src/price.ts']);
});

test('`modified` knows better than the time of a copy', async () => {
  const app = heldForAWhile();
  app.write(`${MEMORY}/subject.md`, note('subject', LINE, 'modified: 2026-02-01T12:00:00Z'));
  expect(await app.warnings()).toEqual(WARNING);
});

test('a transcript knows better than the time of a copy', async () => {
  const app = heldForAWhile();
  app.remember('05-01', LINE);
  const record = (type, block) =>
    `${JSON.stringify({ type, cwd: app.cwd, timestamp: noonOn('02-01'), message: { content: [block] } })}\n`;
  const input = { file_path: app.inMemory('subject.md'), content: note('subject', LINE) };
  app.write(
    `${MEMORY}/../talk.jsonl`,
    record('assistant', { type: 'tool_use', id: 'a', name: 'Write', input }) +
      record('user', { type: 'tool_result', tool_use_id: 'a', content: 'Done' }),
  );
  expect(await app.warnings()).toEqual(WARNING);
});

test('the history dates an old line of a note that has grown since', async () => {
  const app = heldForAWhile();
  const observe = () => observeProject(app.workspace, app.workspace.project(app.project));
  app.remember('02-01', LINE);
  await observe();
  fs.appendFileSync(app.inMemory('subject.md'), '\nWe sell bread now.\n');
  app.workspace.touched([app.inMemory('subject.md')]);
  await observe();
  expect(await app.warnings()).toEqual(WARNING);
});

test('a line of a large file is followed through a small edit too', async () => {
  const app = withHistory();
  const others = lines(3000, (at) => `Prices are checked by job ${at}.`);
  app.commit('01-10', { 'CLAUDE.md': `${others}${LINE} Round them.\n`, 'src/price.ts': 'price', 'src/tax.ts': 'tax' });
  app.commit('03-05', { src: null });
  app.commit('04-01', { 'CLAUDE.md': `${others}${LINE} Round them up.\n\nTaxes are in \`src/tax.ts\`.\n` });
  expect(await app.warnings()).toEqual(['CLAUDE.md:3001 src/price.ts']);
});
