import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { withHistory } from '@/e2e/support/repository';

const PRICE = 'export function priceOf(item) {\n  return item.cents / 100;\n}\n';
const RENAME = { 'src/price.ts': null, 'src/pricing.ts': PRICE };
const scripts = (all) => JSON.stringify({ scripts: all });

/** A note of February, about a repository that changed in March. */
function noteThenChange(body: string, before, after) {
  const app = withHistory();
  app.commit('01-10', { 'README.md': 'Shop\n', ...before });
  app.remember('02-01', body);
  return { ...app, changed: app.commit('03-05', after) };
}

const repairAll = async (app, check) =>
  app.tryOut({ kind: 'repairFindings', ids: (await app.find()).map(({ id }) => id) }, check);

test('a rename is shown with its commit, date and new name', async () => {
  const app = noteThenChange('Prices are in `src/price.ts`.', { 'src/price.ts': PRICE }, RENAME);
  const expected = {
    rule: 'outdated-reference',
    level: 'warning',
    line: 7,
    message: `src/price.ts was renamed in ${app.changed.slice(0, 7)} on 2026-03-05. It is now src/pricing.ts.`,
    evidence: { commit: app.changed, date: '2026-03-05T12:00:00.000Z', was: 'src/price.ts', now: 'src/pricing.ts' },
  };
  expect(await app.find()).toMatchObject([expected]);
  expect(await app.find('missing-path')).toEqual([]);
  const { findings } = JSON.parse((await runCli(app, ['audit', '--json'])).stdout);
  expect(findings).toContainEqual(expect.objectContaining(expected));
});

test('removed files, folders, scripts and targets are found', async () => {
  const app = noteThenChange(
    [
      'See `src/tax.ts`.',
      'Jobs live in `src/jobs/`.',
      'Run `npm run seed`.',
      'Run `make stage`.',
      '설정은 문서/배포.md에 있다.',
    ].join('\n\n'),
    {
      'src/tax.ts': 'tax',
      'src/jobs/mail.ts': 'mail',
      '문서/배포.md': '배포',
      'package.json': scripts({ seed: 'node seed.js' }),
      Makefile: 'stage:\n\t./stage\n',
    },
    { src: null, 문서: null, 'package.json': scripts({}), Makefile: 'all:\n\ttrue\n' },
  );
  expect(await app.warnings()).toEqual([
    'subject.md:11 seed',
    'subject.md:13 stage',
    'subject.md:15 문서/배포.md',
    'subject.md:7 src/tax.ts',
    'subject.md:9 src/jobs',
  ]);
});

test('a declaration is followed in any language', async () => {
  const declarations = {
    'a.ts': 'export const NAME = (cart) => cart.total;\n',
    'a.py': 'def NAME(cart):\n    return cart.total\n',
    'a.go': 'func (c *Cart) NAME() int {\n\treturn c.total\n}\n',
    'a.rs': 'pub fn NAME(cart: &Cart) -> u32 {\n    cart.total\n}\n',
    'a.rb': 'class Cart\n  def NAME\n    @total\n  end\nend\n',
    'a.java': 'class Cart {\n  public int NAME() {\n    return total;\n  }\n}\n',
    'a.cs': 'class Cart {\n  public static int NAME()\n  {\n    return total;\n  }\n}\n',
    'a.c': 'static int NAME(struct cart *c) {\n  return c->total;\n}\n',
    'a.kt': 'fun NAME(cart: Cart) = cart.total\n',
    'a.swift': 'func NAME(_ cart: Cart) -> Int {\n  cart.total\n}\n',
    'a.php': '<?php\nfunction NAME($cart) {\n  return $cart->total;\n}\n',
    'a.ex': 'def NAME(cart) do\n  cart.total\nend\n',
    'a.lua': 'function M.NAME(cart)\n  return cart.total\nend\n',
    'a.dart': 'Future<int> NAME(Cart cart) async {\n  return cart.total;\n}\n',
    'a.hs': 'NAME :: Cart -> Int\nNAME cart = total cart\n',
    'a.clj': '(defn NAME [cart]\n  (:total cart))\n',
    'a.sh': 'NAME() {\n  echo "$total"\n}\n',
    'a.sql': 'CREATE TABLE NAME (\n  total int\n);\n',
  };
  const languages = Object.keys(declarations).map((file) => file.slice(2));
  const named = (prefix) =>
    Object.fromEntries(
      Object.entries(declarations).map(([file, text]) => [file, text.replaceAll('NAME', prefix + file.slice(2))]),
    );
  const app = noteThenChange(
    languages.map((each) => `- Call \`sum_${each}\`.`).join('\n'),
    named('sum_'),
    named('total_'),
  );
  expect(await app.warnings()).toEqual(
    languages.map((each, at) => `subject.md:${7 + at} sum_${each} → total_${each}`).sort(),
  );
});

test('a comment, a log or a copy of the memory does not keep a name alive, and code does', async () => {
  const app = noteThenChange(
    'Use `priceOf` and `taxOf`.',
    { 'src/price.ts': PRICE, 'src/tax.ts': 'export function taxOf() {}\n' },
    {
      'src/price.ts': '// priceOf was here\n',
      'notes/copy.md': 'Use `priceOf`.',
      'run.log': 'priceOf failed',
      'src/tax.ts': null,
      'lib/money.ts': 'export const taxOf = (sum) => sum * 0.1;\n',
    },
  );
  expect(await app.warnings()).toEqual(['subject.md:7 priceOf']);
});

test('absent is not gone', async () => {
  const app = noteThenChange(
    [
      'Taxes are in `src/taxes.ts`.',
      'Only used: `useLibraryHook`.',
      'Only taken out of git: `config/keys.json`.',
      'Still leads somewhere: `cart/total.ts`.',
    ].join('\n\n'),
    {
      'src/a.ts': "import { useLibraryHook } from 'x';\nuseLibraryHook();\n",
      'config/keys.json': '{}',
      'src/cart/total.ts': 'total',
    },
    { src: null, config: null, '.gitignore': 'keys.json\n', 'lib/cart/total.ts': 'total' },
  );
  expect(await app.warnings()).toEqual([]);
  expect(await app.find('missing-path')).toMatchObject([{ level: 'note', data: { written: 'src/taxes.ts' } }]);
});

test('a line that says itself that the thing is gone is right', async () => {
  const lines = [
    '`src/price.ts` was removed.',
    'Never import `src/price.ts`.',
    '`src/price.ts` → `src/pricing.ts`',
    '`src/price.ts`는 삭제했다.',
    '`src/price.ts` は廃止。',
    '`src/price.ts` 已删除。',
    '`src/price.ts` wurde entfernt.',
    'Deleted files:\n- `src/price.ts`',
  ];
  const app = noteThenChange(lines.join('\n\n'), { 'src/price.ts': PRICE }, RENAME);
  expect([await app.find(), await app.find('missing-path')]).toEqual([[], []]);
});

test('a dated account of past work gets a hint with the proof', async () => {
  const app = noteThenChange('- 2026-01-10: added `src/price.ts`', { 'src/price.ts': PRICE }, RENAME);
  expect(await app.find()).toEqual([]);
  expect(await app.find('missing-path')).toMatchObject([{ message: expect.stringContaining('now src/pricing.ts') }]);
});

test('the repair follows every rename, in the manner of the line', async () => {
  const lines = (folder, file, name, script, short = file) =>
    `See \`src/${folder}/${file}.ts:12\`, or just \`${short}.ts\`.\n\nImport \`${name}\` from \`@/${folder}/${file}\`.\n\nAll of it is in \`src/${folder}/\`. Run \`npm run ${script}\`.\n\n\`src/cart/price.ts\` replaced the spreadsheet.`;
  const app = noteThenChange(
    lines('cart', 'price', 'priceOf', 'seed'),
    {
      'src/cart/price.ts': PRICE,
      'src/cart/a.ts': 'a',
      'src/cart/b.ts': 'b',
      'package.json': scripts({ seed: 'node seed.js' }),
    },
    {
      'src/cart': null,
      'src/shop/price.ts': PRICE,
      'src/shop/a.ts': 'a',
      'src/shop/b.ts': 'b',
      'package.json': scripts({ 'db:seed': 'node seed.js' }),
    },
  );
  app.commit('04-01', { 'src/shop/price.ts': null, 'src/shop/cost.ts': PRICE });
  app.commit('04-02', { 'src/shop/cost.ts': PRICE.replace('priceOf', 'costOf') });
  await repairAll(app, async () => {
    expect(app.readMemory('subject.md')).toContain(lines('shop', 'cost', 'costOf', 'db:seed', 'src/shop/cost'));
    expect(await app.find()).toEqual([]);
  });
});

test('a removal has no automatic repair', async () => {
  const app = noteThenChange('See `src/price.ts`.', { 'src/price.ts': PRICE }, { src: null });
  const before = app.readMemory('subject.md');
  await runCli(app, ['repair', 'outdated-reference', '--yes']);
  expect(app.readMemory('subject.md')).toBe(before);
  expect(await app.warnings()).toEqual(['subject.md:7 src/price.ts']);
});

test('a byte-order mark and CRLF change neither the finding nor, in the repair, the file', async () => {
  const app = withHistory();
  const text = (file) => `\uFEFF# Shop\r\n\r\nPrices are in \`src/${file}\`.\r\n`;
  app.commit('01-10', { 'CLAUDE.md': text('price.ts'), 'src/price.ts': PRICE });
  app.commit('03-05', RENAME);
  expect(await app.warnings()).toEqual(['CLAUDE.md:3 src/price.ts → src/pricing.ts']);
  await repairAll(app, () => expect(app.read('app/CLAUDE.md')).toBe(text('pricing.ts')));
});

test('the File page has the state of each mention', async () => {
  const app = noteThenChange(
    'Read `src/cart.ts`, `src/price.ts`, `src/tax.ts` and `src/other.ts`. Call `priceOf` and `fetchAll`. `old.ts` uses three.js.',
    { 'src/cart.ts': 'cart', 'src/price.ts': PRICE, 'src/tax.ts': 'tax' },
    { ...RENAME, 'src/tax.ts': null },
  );
  const { mentions } = (await app.get('file', { project: app.project, path: app.inMemory('subject.md') })).body;
  expect(Object.fromEntries(mentions.map(({ text, state }) => [text, state]))).toEqual({
    'src/cart.ts': 'there',
    'src/price.ts': 'moved',
    'src/tax.ts': 'gone',
    'src/other.ts': 'unknown',
    priceOf: 'there',
    fetchAll: 'unknown',
    'old.ts': 'unknown',
  });
});

test('a word for removal that describes something else does not excuse a line', async () => {
  const lines = [
    '`src/price.ts` handles deleted users.',
    '`src/price.ts`는 삭제된 주문을 다룬다.',
    '`src/price.ts` は削除済みの注文を扱う。',
  ];
  for (const line of lines)
    expect(await noteThenChange(line, { 'src/price.ts': PRICE }, RENAME).warnings(), line).toHaveLength(1);
});

test.each([
  ['See *src/price.ts*.', 'src/price.ts', 'See *src/pricing.ts*.'],
  ['See _src/price.ts_ now.', 'src/price.ts', 'See _src/pricing.ts_ now.'],
  ['__src/price.ts__에 있다.', 'src/price.ts', '__src/pricing.ts__에 있다.'],
  ['Read `src/가격 정책.md`.', 'src/가격 정책.md', 'Read `src/pricing.ts`.'],
])('a path is found and repaired in "%s"', async (body, was, repaired) => {
  const app = noteThenChange(body, { [was]: PRICE }, { [was]: null, 'src/pricing.ts': PRICE });
  expect(await app.find()).toMatchObject([{ evidence: { was } }]);
  await repairAll(app, () => expect(app.readMemory('subject.md')).toContain(repaired));
});

test('a look-alike does not make a path present, and a route, a pattern or a command is no path', async () => {
  const app = noteThenChange(
    'See `src/game/` and `conf/app.json`. Call `/api/orders/`. Run `bin/show README.md` on *.ts files.',
    { 'src/game/price.ts': PRICE, 'conf/app.json.example': '{}', 'bin/show': 'cat' },
    { src: null, 'packages/game/price.ts': PRICE, 'web/src/game.ts': 'game' },
  );
  const { mentions } = (await app.get('file', { project: app.project, path: app.inMemory('subject.md') })).body;
  expect(Object.fromEntries(mentions.map(({ text, state }) => [text, state]))).toEqual({
    'src/game/': 'moved',
    'conf/app.json': 'unknown',
    'bin/show': 'there',
    'README.md': 'there',
  });
});

const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const depending = (dependencies) => JSON.stringify({ name: 'shop', dependencies }, null, 2);

/** Instructions of January, about a repository that changed in March. */
function instructionsThenChange(text: string, before, after) {
  const app = withHistory();
  app.commit('01-10', { 'CLAUDE.md': `${text}\n`, ...before });
  app.commit('03-05', after);
  return app;
}

test.each([
  ['prose', 'Tests lie in test/slow for now.', 'test/slow/a.ts', 'test/long/a.ts', 'test/long for'],
  ['a link', 'See [the plan](PLAN.md).', 'PLAN.md', 'docs/PLAN.md', '(docs/PLAN.md)'],
  ['a command', fenced('cd web && ls'), 'web/a.ts', 'site/a.ts', 'cd site &&'],
  ['an argument', 'Run `python seed.py`.', 'seed.py', 'tools/seed.py', 'python tools/seed.py'],
  ['a path whose end still fits', 'See `src/a.ts`.', 'src/a.ts', 'core/src/a.ts', '`core/src/a.ts`'],
  ['an alias', 'Use `$lib/ui/icons`.', 'src/lib/ui/icons.ts', 'src/lib/art/icons.ts', '`$lib/art/icons`'],
  ['a drawn tree', fenced('shop/\n├── keep/\n└── src/\n    └── a.ts'), 'src/a.ts', 'src/b.ts', '    └── b.ts'],
  ['an indented tree', fenced('src/\n  cart/\n    a.ts  # sums'), 'src/cart/a.ts', 'src/cart/b.ts', 'b.ts  # sums'],
  ['a container', '`/srv/shop/keep/` and `/srv/shop/src/a.ts`', 'src/a.ts', 'src/b.ts', '`/srv/shop/src/b.ts`'],
  ['a pattern', 'Lint `src/jobs/**/*.ts`.', 'src/jobs/a.ts', 'src/tasks/a.ts', '`src/tasks/**/*.ts`'],
  ['a compiled import', 'Use `@/ui/icons.js`.', 'src/ui/icons.ts', 'src/art/icons.ts', '`@/art/icons.js`'],
  [
    'a folder from the root',
    'See `/src/cart/sums/`.',
    'src/cart/sums/a.ts',
    'src/cart/totals/a.ts',
    '`/src/cart/totals/`',
  ],
  ['a pointer', 'Coupons were removed, see `src/a.ts`.', 'src/a.ts', 'src/b.ts', '`src/b.ts`'],
  ['a denied move', '`src/a.ts` is never moved.', 'src/a.ts', 'src/b.ts', '`src/b.ts`'],
  ['a component', 'Wrap it in `CartPanel`.', 'ui/CartPanel.vue', 'ui/OrderPanel.vue', '`OrderPanel`'],
  ['an order after a ban', 'Never create icons - use `ui/a.ts`', 'ui/a.ts', 'ui/b.ts', 'use `ui/b.ts`'],
])('a moved file is found and mended in %s', async (_, text, was, now, mended) => {
  const left = was.replace(/\/[^/]+$/, '');
  const app = instructionsThenChange(text, { [was]: PRICE, 'keep/a': '' }, { [left]: null, [now]: PRICE });
  expect(await app.warnings()).toHaveLength(1);
  await repairAll(app, () => expect(app.read('app/CLAUDE.md')).toContain(mended));
});

test.each([
  [fenced('SHOP_URL=http://localhost'), 'a.ts', 'const url = process.env.NAME;\n', 'SHOP_URL', 'STORE_URL'],
  ['Prices follow MAX_PRICE_CENTS.', 'a.py', 'NAME = 5\n', 'MAX_PRICE_CENTS', 'MAX_COST_CENTS'],
  ['Set `retryCount`.', 'a.ts', 'interface Job {\n  NAME: number;\n}\n', 'retryCount', 'retryLimit'],
  ['Wait for `oven_ready`.', 'a.ts', "emit('NAME', oven);\n", 'oven_ready', 'oven_hot'],
  ['Run `till-sync`.', 'pyproject.toml', '[project.scripts]\nNAME = "till:main"\n', 'till-sync', 'till-push'],
  ['State is in `~/.till-app/state.json`.', 'a.ts', "const dir = join(home, 'NAME');\n", '.till-app', '.till-kit'],
  ['Pass `--dry-run`.', 'a.py', 'parser.add_argument("NAME")\n', '--dry-run', '--test-run'],
  ['Call `GET /api/carts/:id`.', 'a.ts', "app.get('NAME/:id', show);\n", '/api/carts', '/api/baskets'],
  ['Import `@shop/ui/list`.', 'ui/package.json', '{\n  "name": "NAME"\n}\n', '@shop/ui', '@shop/ui-kit'],
])('a name is followed from %s', async (text, file, code, was, now) => {
  const app = instructionsThenChange(
    text,
    { [file]: code.replace('NAME', was) },
    { [file]: code.replace('NAME', now) },
  );
  expect(await app.find()).toMatchObject([{ level: 'warning', evidence: { was, now, path: file } }]);
  await repairAll(app, () => expect(app.read('app/CLAUDE.md')).toBe(`${text.replace(was, now)}\n`));
});

test('a new name is told by its users, where its file was written anew', async () => {
  const user = (name) => `import { ${name} } from './sums';\nshow(${name}(cart));\n`;
  const app = instructionsThenChange(
    'Call `priceOf`.',
    { 'price.ts': PRICE, 'main.ts': user('priceOf') },
    { 'price.ts': null, 'sums.ts': 'export const costOf = (all) => all.sum;\n', 'main.ts': user('costOf') },
  );
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 priceOf → costOf']);
});

test('a member is gone once many files have given it up', async () => {
  const users = (count, member) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.go`, `\t${member}(${at})\n`]));
  const levelWith = async (count) =>
    (
      await instructionsThenChange('Call `conf.Load()`.', users(count, 'conf.Load'), users(count, 'boot.Load')).find()
    )[0];
  expect(await levelWith(3)).toMatchObject({ level: 'warning', evidence: { was: 'conf.Load', now: 'boot.Load' } });
  expect(await levelWith(1)).toMatchObject({ level: 'note' });
});

test('a dropped library is gone, unless the product still has its word', async () => {
  const app = instructionsThenChange(
    'Test with Jest.\n\nUse `express.raw()`.\n\nSessions are in Redis.\n\nPay with Stripe.',
    { 'package.json': depending({ jest: '^29.0.0', express: '^5.0.0', redis: '^4.0.0', stripe: '^9.0.0' }) },
    { 'package.json': depending({ ioredis: '^5.0.0' }), 'pay.ts': "post('https://api.stripe.com');\n" },
  );
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 jest', 'CLAUDE.md:3 express']);
});

test('a library is gone in small letters too, from the package that dropped it, and a format is none', async () => {
  const app = instructionsThenChange(
    'Be brief.',
    {
      'web/CLAUDE.md': '- Forms (zod, date-fns)\n- Reads YAML\n',
      'web/package.json': depending({ zod: '^3.0.0', 'date-fns': '^2.0.0', yaml: '^2.0.0' }),
      'api/package.json': depending({ zod: '^3.0.0' }),
    },
    { 'web/package.json': depending({}) },
  );
  expect((await app.warnings()).sort()).toEqual(['CLAUDE.md:1 date-fns', 'CLAUDE.md:1 zod']);
});

test('a sentence in the code keeps no name alive, and a name that was advised against is rightly gone', async () => {
  const app = instructionsThenChange(
    'Call `priceOf`.\n\n| Instead of | Use |\n|---|---|\n| `text-grey` | `text-dim` |',
    { 'price.ts': PRICE, 'page.ts': "paint('text-grey');\n" },
    { 'price.ts': "help('Use the till instead of priceOf for sums');\n", 'page.ts': "paint('text-dim');\n" },
  );
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 priceOf']);
});

test('a test, a template or a list of old names keeps no name alive, and a helper of the tests lives', async () => {
  const app = instructionsThenChange(
    'Use `priceOf`.\n\nIn tests, use `fakeCart`.',
    { 'src/price.ts': PRICE, 'test/help.ts': 'export function fakeCart() {}\n' },
    {
      'src/price.ts': "export const REMOVED = [\n  'priceOf',\n];\n",
      'src/price.test.ts': 'expect(shop.priceOf).toBeUndefined();\n',
      'templates/new.ts': 'priceOf(item);\n',
      'test/help.ts': null,
      'test/carts.ts': 'export const fakeCart = () => [];\n',
    },
  );
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 priceOf']);
});

test('one commit that moves six listed folders gives six findings, and a moved top gives one', async () => {
  const names = ['api', 'jobs', 'tools', 'skills', 'mail', 'web'];
  const under = (top) => Object.fromEntries(names.map((name) => [`${top}${name}/${name}.ts`, `${name}\n`]));
  const gone = Object.fromEntries(names.map((name) => [name, null]));
  const list = instructionsThenChange(names.map((name) => `- \`${name}/\``).join('\n'), under(''), {
    ...gone,
    ...under('packages/'),
  });
  expect(await list.warnings()).toEqual(names.map((name, at) => `CLAUDE.md:${at + 1} ${name} → packages/${name}`));
  const tree = fenced(`src/\n${names.map((name) => `├── ${name}/`).join('\n')}`);
  const drawn = instructionsThenChange(tree, under('src/'), { src: null, ...under('lib/') });
  expect(await drawn.warnings()).toEqual(['CLAUDE.md:2 src → lib']);
});

test('work that was committed days after its line gives a hint', async () => {
  const app = withHistory();
  app.commit('01-02', { 'README.md': 'Shop\n' });
  app.remember('01-05', 'See `src/price.ts`.\n\nCall `priceOf`.');
  app.commit('01-10', { 'src/price.ts': PRICE });
  app.commit('03-05', { src: null });
  expect((await app.find()).map(({ level, evidence }) => `${level} ${evidence.was}`)).toEqual([
    'note src/price.ts',
    'note priceOf',
  ]);
});

test('an AGENTS.md that is switched off is checked too', async () => {
  const app = instructionsThenChange(
    'Read AGENTS.md.',
    { 'AGENTS.md': 'See `src/price.ts`.\n', 'src/price.ts': PRICE },
    RENAME,
  );
  expect(await app.warnings()).toEqual(['AGENTS.md:1 src/price.ts → src/pricing.ts']);
});

test('a log, the reason for a rule and a report of work get a hint', async () => {
  const app = noteThenChange('**Why:** `src/price.ts` rounded down.', { 'src/price.ts': PRICE }, RENAME);
  app.remember('02-01', 'Added rounding to `src/price.ts`.', 'rounding');
  app.remember('02-01', 'Prices are in `src/price.ts`.', 'session-2026-02-01');
  expect((await app.find()).map(({ level }) => level)).toEqual(['note', 'note', 'note']);
});

test.each([
  ['- Rounding in `src/price.ts` — done 2026-01-20', 'note'],
  ['- 가격을 십 원 단위로 반올림하는 작업 (2026-01-20 완료)\n  - `src/price.ts`', 'note'],
  ['- All of the shop’s prices since 2026-01-20 come from `src/price.ts`, with the tax added', 'warning'],
])('"%s" is a %s', async (body, level) => {
  const app = noteThenChange(body, { 'src/price.ts': PRICE }, RENAME);
  expect(await app.find()).toMatchObject([{ level }]);
});

test('a file that changed its language is followed, and one that was exported is not', async () => {
  const app = noteThenChange(
    'See `src/price.js`.\n\nRead `docs/plan.md`.',
    { 'src/price.js': 'old', 'docs/plan.md': 'plan' },
    { src: null, docs: null, 'src/price.ts': PRICE, 'docs/plan.pdf': 'pdf' },
  );
  expect(await app.warnings()).toEqual(['subject.md:7 src/price.js → src/price.ts', 'subject.md:9 docs/plan.md']);
});

test.each([
  ['Name a module after its subject, e.g. `src/price.ts`.', 'note'],
  ['모듈 이름은 주제를 따른다 (예: `src/price.ts`).', 'note'],
  ['See `src/price.ts` for an example.', 'warning'],
  ['Sums (e.g. totals) are in `src/price.ts`.', 'warning'],
])('"%s" gets a %s, since an example needs no file', async (body, level) => {
  expect(await noteThenChange(body, { 'src/price.ts': PRICE }, RENAME).find()).toMatchObject([{ level }]);
});

test('a bare name is only hinted to be test data that went, since the real file may be meant', async () => {
  const files = { 'tests/data/ovens.cfg': 'a', 'tests/helper.py': 'b' };
  const app = noteThenChange('Heat is read from `ovens.cfg`.\n\nStart with `helper.py`.', files, { tests: null });
  expect(await app.find()).toMatchObject([
    { level: 'warning', data: { written: 'helper.py' } },
    { level: 'note', data: { written: 'ovens.cfg' } },
  ]);
});

test('a path that a template still has is only hinted at', async () => {
  const files = { 'src/price.ts': PRICE, 'templates/src/price.ts': '// Yours to edit.\n' };
  const app = instructionsThenChange('Open `./src/price.ts`.', files, { src: null });
  expect(await app.find()).toMatchObject([{ level: 'note' }]);
});

test('a placeholder is no name, and a report declares none', async () => {
  const app = instructionsThenChange(
    'Write to `reports/{order_id}/` or `$order_id`.\n\nGive the `batch_size`.',
    { 'a.py': 'order_id = 1\n', 'runs/1.json': '{\n  "batch_size": 1\n}\n' },
    { 'a.py': 'pass\n', runs: null },
  );
  expect(await app.find()).toEqual([]);
});

test('a deleted file that the program still names may be its own output, and `bun test` needs no script', async () => {
  const app = instructionsThenChange(
    'State is in `till-state.json`. Run `bun test`.',
    { 'till-state.json': '{}', 'till.py': "save('till-state.json')\n", 'package.json': scripts({ test: 'vitest' }) },
    { 'till-state.json': null, 'package.json': scripts({}) },
  );
  expect(await app.find()).toMatchObject([{ level: 'note', data: { written: 'till-state.json' } }]);
});

test('a line of a tree keeps its id when a folder above it is corrected', async () => {
  const tree = (top) => `\`\`\`\n${top}/\n├── price.ts\n└── tax.ts\n\`\`\``;
  const kept = { 'src/till/tax.ts': 'export {};\n' };
  const app = noteThenChange(tree('till'), { ...kept, 'src/till/price.ts': PRICE }, { 'src/till/price.ts': null });
  const [{ id }] = await app.find();
  app.remember('02-01', tree('src/till'));
  expect(await app.find()).toMatchObject([{ id, data: { within: 'src/till/' } }]);
});

test.each(['è stato ritirato', 'est obsolète', 'foi descontinuado'])(
  'a file that %s is rightly gone',
  async (words) => {
    const app = noteThenChange(`\`src/price.ts\` ${words}.`, { 'src/price.ts': PRICE }, { 'src/price.ts': null });
    expect(await app.find()).toEqual([]);
  },
);
