import { expect, expectAccessible, test } from '../support/dashboard';

const files = {
  'app/CLAUDE.md': '@AGENTS.md\n\n들여쓰기는 탭으로 한다. @./docs/비밀.md',
  'app/AGENTS.md': 'For every agent.',
  'app/docs/비밀.md': '키를 두는 곳.',
  'app/.claude/settings.json': {
    json: { attribution: false, agent: 'main', permissions: { deny: ['Read(./docs/**)'] } },
  },
  'app/.claude/settings.local.json': { json: { permissions: { defaultMode: 'yolo' } } },
  'app/.claude/agents/main.md': '---\nname: main\ndescription: Leads.\nmemory: project\n---\nLead.',
  'app/.claude/agent-memory/main/MEMORY.md': '- 배포는 금요일에 하지 않는다.',
  'app/api/.claude/agent-memory/main/MEMORY.md': '- API notes.',
};

test('Layers names the deny rule, the value that voids a file, and where an agent’s memory counts', async ({
  page,
  start,
}) => {
  const app = await start({ files, git: [['app', 'init']] });
  await page.setViewportSize({ width: 1280, height: 1500 });
  await app.visit('/layers', { project: app.cwd });
  const main = page.locator('main');
  await expect(main).toContainText('Read(./docs/**) in project settings');
  await expectAccessible(page, 'reasons');
  await expect(main).toContainText('permissions.defaultMode');
  await expect(main).toContainText('api/.claude/agent-memory/main/MEMORY.md');
  await expect(main).not.toContainText('attribution');
});
