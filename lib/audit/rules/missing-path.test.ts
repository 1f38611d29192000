import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';

const files = {
  'app/packages/web/src/cart.ts': '',
  'app/src/index.ts': '',
  'app/資料/設計.md': '',
  'app/docs/Design Notes/auth.md': '',
  'app/문서/배포.md': '',
};

test.each(['The logic is in `src/gone.ts`.', '설정은 src/config/db.ts에 있다.', 'Run `~/bin/deploy.sh`.'])(
  'is missing: %s',
  async (body) => {
    expect(await flags('missing-path', body, files)).toBe(true);
  },
);

test.each([
  'See `src/cart.ts:12`.',
  'See https://example.com/src/gone.ts',
  'On the server: `deploy@prod:/srv/app/run.sh`',
  'Name them `src/<name>.ts` or `src/**/*.ts`.',
  'The till reads `till/conf/app.json`.',
  'There: `till/a.ts`, `api/b.ts` and `src/c.ts`.',
  'Use `~/a/a.sh`, `~/b/b.sh`, `~/c/c.sh` and `~/d/d.sh`.',
  'We use Next.js and/or Node.js.',
  'Call `GET /api/users`.',
  '@./문서/배포.md',
  '詳細は資料/設計.mdを参照',
  'Read `docs/Design Notes/auth.md`.',
  'Create `src/routes/foo.ts` for each new one, e.g. `src/routes/users.ts`.',
])('is not: %s', async (body) => {
  expect(await flags('missing-path', body, files)).toBe(false);
});

test('a relative path in a file that all projects share is not checked', async () => {
  expect((await audit('missing-path', { ...files, 'home/.claude/CLAUDE.md': 'Read `src/gone.ts`.\n' })).places).toEqual(
    [],
  );
});

test('a document that is named from the file’s own folder is missed, whatever else the file names', async () => {
  const text = 'See `../../guides/setup.md`, `../../../other/README.md`, `till/a.ts` and `api/b.ts`.\n';
  const { findings } = await audit('missing-path', { ...files, 'app/packages/web/CLAUDE.md': text });
  expect(findings.map(({ data }) => data.written)).toEqual(['../../guides/setup.md']);
  expect(await flags('missing-path', 'The details are in `./decision.md`.', files)).toBe(true);
});
