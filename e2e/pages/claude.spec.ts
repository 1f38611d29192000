import { startStandIn } from '../../lib/ask/run/stand-in';
import { CLAUDE_CODE_VERSION } from '../../lib/loader/types';
import { claudeFor, standInEnv } from '../support/claude';
import { expect, expectAccessible, test } from '../support/dashboard';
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
  await app.visit('/audit', { project: app.cwd });
  await expect(page.locator('[data-rule=second-opinion]')).toContainText(/From a model.*The project uses tabs/);
  standIn.close();
});
