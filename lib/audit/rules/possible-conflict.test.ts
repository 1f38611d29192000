import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { memory } from '@/e2e/support/memory';

test.each([
  ['Always use semicolons.', 'Never use semicolons.'],
  ['세미콜론을 항상 사용한다.', '세미콜론을 사용하지 않는다.'],
  ['Always squash commits when merging.', "Don't squash commits when merging."],
  ['Use pnpm for installing packages.', 'Use npm for installing packages.'],
  ['Indent with tabs.', 'Never indent with tabs.'],
  ['Indent with tabs', 'Indent with 2 spaces'],
  ['Squash commits before merging.', 'Do not squash commits before merging.'],
  ['탭으로 들여쓴다.', '탭으로 들여쓰지 않는다.'],
  ['들여쓰기는 탭으로 한다.', '들여쓰기는 탭으로 하지 마세요.'],
  ['세미콜론을 붙입니다.', '세미콜론을 붙이지 않습니다.'],
  ['タブでインデントする。', 'タブでインデントしない。'],
  ['コメントは日本語で書く。', 'コメントは日本語で書かないこと。'],
  ['用制表符缩进。', '不要用制表符缩进。'],
  ['提交前运行测试。', '提交前不要运行测试。'],
  ['Always start the till with `--wipe`.', 'Never run `--wipe` on a till with orders.'],
  ['배포는 항상 `ship.sh`로 한다.', '`ship.sh`는 사용하지 말 것.'],
  ['Use tabs.', 'Use 2 spaces.'],
  ['커밋 메시지는 한국어로 작성한다.', '커밋 메시지는 영어로 작성한다.'],
])('%s / %s', async (user, project) => {
  const app = await audit('possible-conflict', {
    'home/.claude/CLAUDE.md': `- ${user}\n`,
    'app/CLAUDE.md': `- ${project}\n`,
  });
  expect(app.findings).toMatchObject([
    { layer: 'user', related: [{ layer: 'project' }], data: { prevails: app.at('app/CLAUDE.md') } },
  ]);
});

test.each([
  ['Always use pnpm.', 'Never use npm.'],
  ['Indent with tabs.', 'Never indent with spaces.'],
  ['Always use CSS variables.', 'Using hex colours instead of CSS variables'],
  ['Never push to main.', 'Rules\n\n## Do not\n\n- Push to main'],
  ['Use pnpm.', 'npm'],
  ['Always ask.', "It is a one-word fix, don't ask."],
  ['`sed -i` breaks links → always use `sponge`.', 'Never use `sed -i`.'],
  ['Always run `lint`.', 'Never run the tests before `lint`.'],
  ['Edit locally, then pull on the server.', 'Never edit on the server — edit locally, then pull.'],
  ['Write comments in English.', 'Write answers in Korean.'],
  ['Use mocks if it is slow.', 'Use mocks if it is not slow.'],
  ['Always squash when merging.', 'Never squash when releasing.'],
])('no conflict: %s / %s', async (user, project) => {
  const files = { 'home/.claude/CLAUDE.md': `- ${user}\n`, 'app/CLAUDE.md': `- ${project}\n` };
  expect((await audit('possible-conflict', files)).places).toEqual([]);
});

test.each([
  ['Never use wipe_all.', 'The import calls `load(wipe_all=True)`.', 1],
  ['wipe_all was fully removed.', 'The import calls `wipe_all`.', 1],
  ['wipe_all은 완전히 제거했다.', '가져오기는 `wipe_all`을 쓴다.', 1],
  ['Never use wipe_all on the shop’s data.', 'The import calls `wipe_all`.', 0],
  ['Never use wipe_all.', 'The import calls `wipe_all`. Do not use `wipe_all` elsewhere.', 0],
  ['Never use sudo.', 'Start it with sudo.', 0],
])('a note named after what it rejects: %s / %s', async (description, line, count) => {
  const note = memory({ 'no_wipe_all.md': `---\nname: a\ndescription: ${description}\n---\n\nIt lost orders.\n` });
  const { findings } = await audit('possible-conflict', { ...note, 'app/CLAUDE.md': `${line}\n` });
  expect(findings.map(({ layer, related }) => [layer, related[0].line])).toEqual(Array(count).fill(['project', 3]));
});
