import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test.each([
  ['Always use semicolons.', 'Never use semicolons.'],
  ['세미콜론을 항상 사용한다.', '세미콜론을 사용하지 않는다.'],
])('%s / %s', async (user, project) => {
  const app = await audit('possible-conflict', {
    'home/.claude/CLAUDE.md': `- ${user}\n`,
    'app/CLAUDE.md': `- ${project}\n`,
  });
  expect(app.findings).toMatchObject([
    { layer: 'user', related: [{ layer: 'project' }], data: { prevails: app.at('app/CLAUDE.md') } },
  ]);
});

test('statements on other subjects do not conflict', async () => {
  expect(
    (
      await audit('possible-conflict', {
        'home/.claude/CLAUDE.md': '- Always use pnpm.\n',
        'app/CLAUDE.md': '- Never use npm.\n',
      })
    ).places,
  ).toEqual([]);
});
