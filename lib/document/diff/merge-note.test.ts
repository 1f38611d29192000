import { expect, test } from 'vitest';
import { mergeNote } from './merge-note';

const note = (body: string, modified = '2026-01-01T00:00:00Z', more = '') =>
  `---\nname: deploy\n${more}metadata:\n  type: project\n  modified: ${modified}\n---\n\n${body}\n`;

test('two changes to one note merge, under the later stamp', () => {
  const [ours, theirs] = [note('ONE\ntwo', '2026-03-01T00:00:00Z'), note('one\nTWO', '2026-02-01T00:00:00Z')];
  expect(mergeNote({ base: note('one\ntwo'), ours, theirs })).toEqual({
    text: note('ONE\nTWO', '2026-03-01T00:00:00Z'),
    isClean: true,
  });
});

test.each([
  ['a\nmine', 'a\nother', 'a\nother\nmine'],
  ['a\n\n내 것', 'a\n\nother', 'a\n\nother\n\n내 것'],
  ['a\nboth\nmine', 'a\nboth', 'a\nboth\nmine'],
])('lines that both add at one place all stay: %j and %j', (ours, theirs, merged) => {
  expect(mergeNote({ base: note('a'), ours: note(ours), theirs: note(theirs) })).toEqual({
    text: note(merged),
    isClean: true,
  });
});

test('one line in two wordings conflicts, and a preference settles only that', () => {
  const texts = { base: 'a\nb\nc\n', ours: 'mine\nb\nc\nd\n', theirs: 'other\nb\nc\ne\n' };
  expect(mergeNote(texts, 'ours')).toEqual({ text: 'mine\nb\nc\ne\nd\n', isClean: false });
  expect(mergeNote(texts, 'theirs').text).toBe('other\nb\nc\ne\nd\n');
  expect(mergeNote(texts, 'both').text).toBe('other\nmine\nb\nc\ne\nd\n');
});

test('a field that both add conflicts', () => {
  const [ours = '', theirs = ''] = ['mine', 'other'].map((words) => note('a', undefined, `description: ${words}\n`));
  expect(mergeNote({ base: note('a'), ours, theirs }).isClean).toBe(false);
});

test('with nothing to start from, only a text that holds the other wins', () => {
  expect(mergeNote({ base: undefined, ours: 'a\r\n', theirs: 'a\nb\n' })).toEqual({ text: 'a\nb\n', isClean: true });
  expect(mergeNote({ base: undefined, ours: note('mine'), theirs: note('other') })).toEqual({
    text: note('other\nmine'),
    isClean: false,
  });
});

test('keeping both sides leaves no key twice', () => {
  const [base, ours, theirs] = ['old', 'mine', 'other'].map((words) => `---\ndescription: ${words}\n---\n`);
  expect(mergeNote({ base, ours, theirs }).text).toBe('---\ndescription: other\n# description: mine\n---\n');
});
