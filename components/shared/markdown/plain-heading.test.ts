import { expect, test } from 'vitest';
import { plainHeading } from './plain-heading';

test.each([
  ['The `api` **rules** of [the team](team.md)', 'The api rules of the team'],
  ['1. Set up', '1. Set up'],
  ['snake_case_names and `*.ts`', 'snake_case_names and *.ts'],
  ['Result<T> ![배지](a.png) ##', 'Result<T> 배지'],
  ['x'.repeat(400), `${'x'.repeat(300)}…`],
])('%s reads without its marks', (title, words) => {
  expect(plainHeading(title)).toBe(words);
});
