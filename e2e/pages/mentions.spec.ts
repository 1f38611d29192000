import fs from 'node:fs';
import { expect, expectAccessible, test } from '../support/dashboard';

const TEXT = `---
owner: web
---
# 결제 모듈

- 가격 계산은 \`src/price.ts\`에 있고, 진입점은 src/main.ts 이다.
- Coupons go through \`src/coupon.ts\` and \`startServer()\`.

| Part | File |
| --- | --- |
| Tax | \`src/tax/rates.ts\` |
`;

test('the File page marks each mention as there, moved, gone or unknown', async ({ page, start }) => {
  const app = await start({
    files: {
      'app/CLAUDE.md': TEXT,
      'app/src/main.ts': 'export function startServer() {}\n',
      'app/src/price.ts': 'export const price = 1;\n',
      'app/src/coupon.ts': 'export const coupon = 2;\n',
    },
    git: [['app', 'init']],
  });
  const commit = (day) => app.git('app', ['commit', '-m', 'Change'], { GIT_AUTHOR_DATE: day, GIT_COMMITTER_DATE: day });
  app.git('app', ['add', '.']);
  commit('2025-01-10T12:00:00Z');
  app.git('app', ['mv', 'src/price.ts', 'src/pricing.ts']);
  app.git('app', ['rm', 'src/coupon.ts']);
  commit('2025-03-10T12:00:00Z');
  await app.visit('/file', { project: app.cwd, path: app.at('app/CLAUDE.md') });
  const marked = (state) => page.locator(`mark[data-mention=${state}]`);
  const expectMarks = async () => {
    await expect(marked('moved')).toHaveText(['src/price.ts']);
    await expect(marked('gone')).toHaveText(['src/coupon.ts']);
    await expect(marked('there')).toHaveText(['src/main.ts', 'startServer']);
    await expect(marked('unknown')).toHaveText(['src/tax/rates.ts']);
  };
  await expectMarks();
  await expect(page.locator('[data-about]')).toContainText(/Renamed in [\da-f]{7}\. It is now src\/pricing\.ts\./);
  await expectAccessible(page, 'mentions');

  await page.getByRole('link', { name: 'src/coupon.ts' }).click();
  await expect(page).toHaveURL(/line=7/);
  await expectMarks();
  await expectAccessible(page, 'mentions-source');

  fs.writeFileSync(app.at('app/CLAUDE.md'), TEXT.replace('src/price.ts', 'src/pricing.ts'));
  await expect(marked('there')).toHaveText(['src/pricing.ts', 'src/main.ts', 'startServer']);
});

test('a link shows what became of its target, and Korean ranges and bold text read as meant', async ({
  page,
  start,
}) => {
  const text =
    '[시작 안내](docs/시작.md#설치)와 [**rates**](docs/rates.md)를 보라. 재시도는 1~3회, 대기는 5~10초. ~~옛말~~ **중요:**금요일은 쉰다.\n';
  const app = await start({ files: { 'app/CLAUDE.md': text, 'app/docs/시작.md': 'Start.\n' } });
  await app.visit('/file', { project: app.cwd, path: app.at('app/CLAUDE.md') });
  await expect(page.locator('.prose mark[data-mention=there]')).toHaveText(['시작 안내']);
  await expect(page.locator('.prose').getByRole('img', { name: 'Unknown' })).toBeVisible();
  await expect(page.locator('.prose')).toContainText('rates를 보라. 재시도는 1~3회, 대기는 5~10초.');
  await expect(page.locator('.prose strong')).toHaveText(['rates', '중요:']);
  await expect(page.locator('.prose del')).toHaveText(['옛말']);
});
