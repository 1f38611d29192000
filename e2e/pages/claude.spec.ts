import fs from 'node:fs';
import { startStandIn } from '../../lib/ask/run/stand-in';
import { CLAUDE_CODE_VERSION } from '../../lib/loader/types';
import { claudeFor, standInEnv } from '../support/claude';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { linked } from '../support/memory';

const files = { 'app/CLAUDE.md': '들여쓰기는 탭으로 한다.\n', ...linked({ style: 'Indent with four spaces.' }) };
const withClaude = (place) => ['--claude', claudeFor(place)];

test('a past conversation is compared with what one would receive now', async ({ page, start }) => {
  const app = await start('demo');
  await app.visit('/evidence', { project: app.cwd });
  await page.getByRole('button', { name: '7c1e52aa' }).click();
  await expect(page.getByText('Different now')).toBeVisible();
  await expect(page.locator('main')).toContainText('feedback_production-migrations.md');
  await expectAccessible(page, 'conversation');
});

test('Verify runs Claude Code and says that it matches', async ({ page, start }) => {
  const app = await start({ files }, withClaude);
  await app.visit('/layers', { project: app.cwd });
  await page.getByRole('button', { name: 'Verify with Claude Code' }).click();
  await expect(page.getByText(`The prediction matches Claude Code ${CLAUDE_CODE_VERSION}.`)).toBeVisible({
    timeout: 90_000,
  });
  await expectAccessible(page, 'verify');
});

test('a missing Claude Code gets a plain message', async ({ page, start }) => {
  const app = await start({ files }, (place) => ['--claude', place.at('no-such-program')]);
  await app.visit('/layers', { project: app.cwd });
  await page.getByRole('button', { name: 'Verify with Claude Code' }).click();
  await expect(page.getByText(/could not be started/)).toBeVisible();
});

test('a second opinion joins the audit, and a recall test shows its answer', async ({ page, start }) => {
  const quotes = [{ file: 'memory/style.md', quote: 'Indent with four spaces.' }];
  const standIn = await startStandIn((request) => {
    const sent = JSON.stringify(request.messages);
    const input = sent.includes('무엇으로 들여쓰나')
      ? { answer: '탭을 씁니다.', sources: ['CLAUDE.md'] }
      : { findings: [{ kind: 'obsolete', explanation: 'The project uses tabs.', quotes }] };
    return sent.includes('tool_result') ? 'done' : { tool: 'StructuredOutput', input };
  });
  const app = await start({ files, env: standInEnv(standIn.url) }, withClaude);
  await app.visit('/ask', { project: app.cwd });
  await page.getByRole('button', { name: 'See what would be sent' }).click();
  await expect(page.getByRole('dialog')).toContainText('plan');
  expect(standIn.requests).toEqual([]);
  await page.getByRole('button', { name: 'Send to Claude' }).click();
  await expect(page.getByText('1 finding joined the audit.')).toBeVisible({ timeout: 90_000 });
  await page.getByLabel('Question').fill('무엇으로 들여쓰나?');
  await page.getByRole('button', { name: 'Ask', exact: true }).click();
  await expect(page.getByText('탭을 씁니다.')).toBeVisible({ timeout: 90_000 });
  await expectAccessible(page, 'asked');
  await app.visit('/audit', { project: app.cwd, level: 'note' });
  await expect(page.locator('[data-rule=second-opinion]')).toContainText(/From a model.*The project uses tabs/);
  standIn.close();
});

test('the queue is checked against the code, and a correction on the File page clears the verdict', async ({
  page,
  start,
}) => {
  const verdict = {
    state: 'outdated',
    note: { line: 7, quote: '서버는 3000번 포트를 쓴다' },
    code: { file: 'src/server.ts', line: 1, quote: 'listen(8080);' },
    explanation: 'The server listens on 8080.',
    correction: '서버는 8080번 포트를 쓴다.',
  };
  const standIn = await startStandIn(({ messages }) =>
    JSON.stringify(messages).includes('tool_result')
      ? 'done'
      : { tool: 'StructuredOutput', input: { verdicts: [verdict] } },
  );
  const layout = { 'app/src/server.ts': 'listen(8080);\n', ...linked({ port: '서버는 3000번 포트를 쓴다.' }) };
  const app = await start({ files: layout, env: standInEnv(standIn.url) }, withClaude);
  await app.visit('/review');
  await page.getByRole('button', { name: 'Check the next 1 against the code' }).click();
  await expect(page.getByRole('dialog')).toContainText(/1 note goes out in about \d+ tokens/);
  await expectAccessible(page, 'check-consent');
  expect(standIn.requests).toEqual([]);
  await confirm(page, 'Send to Claude');
  await expect(page.getByText('Claude found that src/server.ts says otherwise.')).toBeVisible({ timeout: 90_000 });
  standIn.close();
  await expectAccessible(page, 'check-queue');
  await page.getByRole('link', { name: 'port.md', exact: true }).click();
  const row = page.getByRole('listitem').filter({ hasText: 'listen(8080);' });
  await expect(row).toContainText(/Outdated.*3000번.*src\/server.ts:1/);
  await expectAccessible(page, 'check-file');
  await row.getByRole('button').click();
  await expect(page.getByRole('dialog').locator('textarea')).toHaveValue(verdict.correction);
  await confirm(page, 'Apply');
  await expect(page.getByText('No verdict stands.')).toBeVisible();
});

test('Verify explains another policy folder, and its result is marked once the memory changes', async ({
  page,
  start,
}) => {
  const app = await start({ files: { ...files, 'managed/CLAUDE.md': 'Policy.' } }, withClaude);
  await app.visit('/layers', { project: app.cwd });
  await page.getByRole('button', { name: 'Verify with Claude Code' }).click();
  const policy = page.getByRole('button', { name: /managed\/ ?CLAUDE\.md.*Due to --managed-dir/ });
  await expect(policy).toBeVisible({ timeout: 90_000 });
  await expect(page.getByText(/^Out of date/)).toHaveCount(0);
  fs.writeFileSync(app.at('app/CLAUDE.md'), 'Changed.');
  await expect(page.getByText(/^Out of date/)).toBeVisible();
  await expectAccessible(page, 'verify-old');
});
