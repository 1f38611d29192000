import { expect, test } from 'vitest';
import { supersededLines, withCorrection } from './corrections';
import { MemoryDocument } from './model';

test('a correction is a dated section that keeps and quotes the old statement', () => {
  const text = withCorrection('Intro.\r\n- Launch on 2026-03-01.\r\n', 'It moved to June.', '2026-04-02', [2]);
  expect(text.split('\r\n')).toEqual([
    'Intro.',
    '- Launch on 2026-03-01.',
    '',
    '## Correction (2026-04-02)',
    '',
    'It moved to June.',
    '',
    'This replaces the earlier statement:',
    '',
    '> - Launch on 2026-03-01.',
    '',
  ]);
  expect([...supersededLines(new MemoryDocument(text))]).toEqual([2, 10]);
});

test('it is written in the language of the file, and can itself be corrected', () => {
  const once = withCorrection('요금은 월 5,000원이다.\n', '7,000원으로 올랐다.', '2026-04-02', [1]);
  const twice = withCorrection(once, '무료가 되었다.', '2026-05-02', [5]);
  expect(twice).toContain('## 정정 (2026-05-02)');
  expect([...supersededLines(new MemoryDocument(twice))].sort((a, b) => a - b)).toEqual([1, 5, 9, 17]);
});

test('an ordinary quotation supersedes nothing', () => {
  expect(supersededLines(new MemoryDocument('Use npm.\n\n## Notes\n> Use npm.\n')).size).toBe(0);
});
