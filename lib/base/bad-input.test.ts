import { expect, test } from 'vitest';
import * as z from 'zod';
import { translator } from '../i18n/translate';
import { checkedInput } from './bad-input';

const schema = z.strictObject({
  name: z.string().min(1).max(5),
  description: z
    .string()
    .regex(/^[^\n]*$/, { error: 'oneLine' })
    .optional(),
  id: z.string().regex(/^\d+$/).optional(),
  sort: z.enum(['age', 'name']).optional(),
  days: z.object({ user: z.int().min(1).max(9) }).optional(),
});

function messagesFor(input) {
  try {
    return checkedInput(schema, input);
  } catch ({ id, values }) {
    return ['en', 'ko'].map((locale) => translator(locale)(id, values));
  }
}

test.each([
  [{}, 'The name is needed.'],
  [{ name: '' }, 'The name is needed.'],
  [{ name: 'abcdef' }, 'The name is too long. The most is 5 characters.'],
  [{ name: 'a', description: 'a\nb' }, 'The description must be on one line.'],
  [{ name: 'a', id: '../x' }, '“id” has a value that is not allowed.'],
  [{ name: 'a', sort: 'size' }, '“sort” must be one of: age, name.'],
  [{ name: 'a', days: { user: 10 } }, '“days.user” must be 9 or less.'],
  [{ name: 'a', days: { user: 0 } }, '“days.user” must be 1 or more.'],
  [{ name: 'a', nmae: 1 }, '“nmae” is not a known field.'],
  [[], '“JSON” has a value that is not allowed.'],
])('%j is refused in plain words, in both languages', (input, english) => {
  const [en, ko] = messagesFor(input);
  expect(en).toBe(english);
  expect(ko).toMatch(/[가-힣]/);
  expect(ko).not.toMatch(/[a-z]+ [a-z]+/i);
});
