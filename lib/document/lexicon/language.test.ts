import fs from 'node:fs';
import { expect, test } from 'vitest';
import english from '../languages/en';
import { LEXICONS } from './files';
import { EVERY_LANGUAGE, languagesIn } from './language';
import { phrasesOf, signSourceOf, sourceOf } from './phrases';

test('every file of the folder is a lexicon in use', () => {
  const names = fs.readdirSync(new URL('../languages', import.meta.url)).filter((name) => !name.includes('.test.'));
  expect(LEXICONS).toHaveLength(names.length);
});

test('every list makes a pattern that an empty text does not match', () => {
  for (const list of Object.keys({ ...english.words, ...english.shared })) {
    expect(EVERY_LANGUAGE.has(list, ''), list).toBe(false);
    expect(new RegExp(EVERY_LANGUAGE.sign(list)).test(''), list).toBe(false);
  }
});

test.each(Object.entries({ monthNames: 12, weekdays: 7, numbers: 6 }))('%s is whole or empty', (list, length) => {
  for (const { words } of LEXICONS) expect([0, length]).toContain(phrasesOf(words[list]).length);
});

test.each([
  ['plan[s] to', 'She PLANS to go', 'airplans to'],
  ['due, !due to', 'due tomorrow', 'due to rain'],
  ['morgen, !guten morgen', 'bis morgen', 'Guten Morgen'],
  ['über', 'bis über', 'darüber'],
  ['al', 'va al mar', 'señal'],
  ['*frist, gelöscht*', 'Abgabefrist', 'fristlos'],
  ["don't", 'don’t', 'dont'],
  ['진행 중', '작업진행중이다', '진행'],
  ['<구', '구 버전', '도구'],
  ['^~why', '- **Why:**', '이유 why'],
])('"%s" matches "%s", and so does its quick test, but not "%s"', (words, yes, no) => {
  const pattern = new RegExp(sourceOf(phrasesOf(words)), 'i');
  expect([pattern.test(yes), pattern.test(no)]).toEqual([true, false]);
  expect(yes).toMatch(new RegExp(signSourceOf(phrasesOf(words)), 'i'));
});

test.each(['The MIT licence runs until noon IST.', 'Ask Ana de Armas for the key.', 'TODO: 배포', 'src/de/la.ts'])(
  '"%s" is read as English',
  (text) => expect(languagesIn(text).map(({ lexicons }) => lexicons[0])).toEqual([english]),
);
