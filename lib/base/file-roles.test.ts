import { expect, test } from 'vitest';
import { isAside } from './file-roles';

test.each([
  'src/__tests__/a.ts',
  'Shop.Tests/Cart.cs',
  'src/CartTest.java',
  'cart_test.go',
  'docs/conf.py',
  'vendor/a/b.go',
  '.github/ISSUE_TEMPLATE/bug.yml',
])('%s is no part of the product', (path) => expect(isAside(path)).toBe(true));

test.each(['src/latest.ts', 'contest/rules.py', 'src/build/steps.ts', 'app/docs/page.tsx'])('%s is', (path) =>
  expect(isAside(path)).toBe(false),
);

test('an example that has its own instructions is the product that they speak of', () => {
  expect(isAside('examples/till/main.go', 'examples/till')).toBe(false);
});
