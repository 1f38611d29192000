import { type DemoFiles, file, titled, withFrontmatter } from './notes';

export const MANAGED: DemoFiles = {
  'CLAUDE.md': titled(
    120,
    'Company policy',
    '- Keep customer data inside approved systems.',
    '- Every change to production is reviewed.',
  ),
};

export const USER: DemoFiles = {
  'CLAUDE.md': titled(
    48,
    '내 작업 방식',
    '- 답변은 한국어로 한다.',
    '- 큰 변경은 계획을 먼저 보여 준다.',
    '',
    '@~/.claude/notes/git.md',
  ),
  'notes/git.md': titled(
    200,
    'Git',
    '- Write commit subjects in the imperative.',
    '- Rebase before opening a pull request.',
  ),
  'rules/shell.md': withFrontmatter(
    ['paths: ["**/*.sh"]'],
    file(90, '- Start shell scripts with `set -euo pipefail`.'),
  ),
};

export const STOREFRONT: DemoFiles = {
  'CLAUDE.md': titled(
    26,
    'Storefront',
    '<!-- For maintainers: keep this file short. Detail belongs in the docs folder. -->',
    '',
    'An online shop in TypeScript. Run `npm test` before each commit.',
    '',
    '## Read first',
    '',
    '- Architecture: @docs/architecture.md',
    '- 결제 규칙은 @docs/payments.md를 따른다.',
    '',
    '## Conventions',
    '',
    '- Server code validates every input at the edge.',
    '- Components hold no business rules.',
  ),
  'CLAUDE.local.md': titled(
    9,
    '내 로컬 환경',
    '- 개발 서버는 3100번 포트에서 띄운다.',
    '- 결제는 샌드박스 상점으로 시험한다.',
  ),
  'AGENTS.md': titled(160, 'Notes for agents', '- Run the linter before opening a pull request.'),
  '.gitignore': file(160, 'node_modules', 'CLAUDE.local.md'),
  'package.json': file(30, JSON.stringify({ name: 'storefront', scripts: { dev: 'vite', test: 'vitest' } }, null, 2)),
  'docs/architecture.md': titled(
    60,
    'Architecture',
    'Pages call services, and only services touch the database.',
    '',
    'Terms: @glossary.md',
  ),
  'docs/glossary.md': titled(
    230,
    'Glossary',
    '- **Order**: a cart that has been paid for.',
    '- **SKU**: one size and colour of a product.',
  ),
  'docs/payments.md': titled(44, '결제 규칙', '- 카드 번호는 저장하지 않고, 결제사의 토큰만 보관한다.'),
  '.claude/rules/testing.md': titled(70, 'Testing', '- A bug fix starts with a failing test.'),
  '.claude/rules/api.md': withFrontmatter(
    ['paths:', '  - "src/api/**/*.ts"'],
    titled(15, 'API handlers', '- Answer errors as problem+json.'),
  ),
  '.claude/rules/styles.md': withFrontmatter(
    ['globs: "src/**/*.css"'],
    titled(82, 'Styles', '- Take colours from the design tokens.'),
  ),
  '.claude/agents/reviewer.md': withFrontmatter(
    ['name: reviewer', 'description: Reviews pull requests', 'memory: project'],
    file(40, 'Review the diff.'),
  ),
  '.claude/agent-memory/reviewer/MEMORY.md': titled(14, 'Reviewer memory', '- Check that each new query has an index.'),
  'src/checkout/CLAUDE.md': titled(11, 'Checkout', '- Totals are computed on the server, never taken from the form.'),
  'src/checkout/session.ts': file(6, 'export {};'),
  'src/api/orders.ts': file(4, 'export {};'),
  'src/theme.css': file(20, ':root {}'),
};

export const JOURNAL: DemoFiles = {
  'CLAUDE.md': titled(
    12,
    '일기장',
    '기기에만 저장하는 일기 앱이다.',
    '',
    '- 화면 문구는 해요체로 쓴다.',
    '- 네트워크 요청을 추가하지 않는다.',
  ),
  'README.md': file(50, '# 일기장'),
};

export const BILLING: DemoFiles = {
  'AGENTS.md': titled(21, 'Billing service', '- An issued invoice is immutable. Correct it with a credit note.'),
  'README.md': file(70, '# Billing service'),
};
