import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { RULE_NAMES } from '../audit/rules';
import { REASONS } from '../loader/types';
import { LOCALES, pickLocale } from './locale';
import { MESSAGES, translator } from './translate';

const flat = (tree, prefix = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
const [english, korean] = [new Map<string, string>(flat(MESSAGES.en)), new Map<string, string>(flat(MESSAGES.ko))];

test('both languages have every message', () => {
  expect([...korean.keys()].sort()).toEqual([...english.keys()].sort());
});

test('no message file hides a group of another', () => {
  const files = fs.readdirSync('lib/i18n/en').filter((name) => name.endsWith('.json'));
  const groups = files.flatMap((name) => Object.keys(JSON.parse(fs.readFileSync(`lib/i18n/en/${name}`, 'utf8'))));
  expect(groups.sort()).toEqual(Object.keys(MESSAGES.en).sort());
});

test('no Korean message is left in English', () => {
  expect(
    [...korean].filter(
      ([, text]) => !/[가-힣]/.test(text) && /[a-z]{3,} [a-z]{3,}/.test(text.replace(/\{[^}]*\}/g, '')),
    ),
  ).toEqual([]);
});

test('every message can be formatted, the Korean one from the values of the English one', () => {
  const errors = vi.spyOn(console, 'error');
  for (const [id, text] of english) {
    const names = [...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name);
    for (const locale of LOCALES)
      expect(translator(locale)(id, Object.fromEntries(names.map((name) => [name, 1])))).not.toBe(id);
  }
  expect(errors).not.toHaveBeenCalled();
});

test('every reason and every rule has its words', () => {
  const needed = [
    ...Object.keys(REASONS).map((reason) => `reason.${reason}`),
    ...RULE_NAMES.flatMap((rule) => [`rules.${rule}.title`, `rules.${rule}.effect`]),
  ];
  expect(needed.filter((id) => !english.has(id))).toEqual([]);
});

test.each([
  ['ko-KR,ko;q=0.9,en;q=0.8', 'ko'],
  ['ja,en-US;q=0.7,ko;q=0.3', 'en'],
  ['ko_KR.UTF-8', 'ko'],
  ['', 'en'],
])('%j chooses %s', (wish, locale) => {
  expect(pickLocale(wish)).toBe(locale);
});
