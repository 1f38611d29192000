import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDates } from '@/lib/document/dates';
import { MAX_FILE_BYTES } from '@/lib/system/disk/volume';
import { pieces, READERS, textOf } from './readers';

// How the readers' time grows is measured by `npm run bench -- readers`.

const texts = fc.oneof(pieces(60), fc.string({ unit: 'binary', maxLength: 200 }));
const holds = (check) =>
  fc.assert(
    fc.asyncProperty(texts, async (text) => void (await check(text))),
    { seed: 23, numRuns: 1500 },
  );
const lineCount = (text) => text.split(/\r\n?|\n/).length;

test('a link lies where it is said to', () =>
  holds((text) => {
    for (const { start, end, line, target } of READERS.links(text)) {
      expect(end).toBeGreaterThan(start);
      expect(line).toBe(text.slice(0, start).split('\n').length);
      if (!text.includes('%')) expect(text.slice(start, end)).toContain(target);
    }
  }));

test('an import is a word of the text, on one of its lines', () =>
  holds((text) => {
    for (const { written, line } of READERS.imports(text)) {
      expect(written).not.toMatch(/(?<!\\)\s/);
      expect(line).toBeLessThanOrEqual(lineCount(text));
    }
  }));

test('the lines that Claude gets keep their order', () =>
  holds((text) => {
    const sources = READERS.comments(text).map(({ source }) => source);
    expect(sources).toEqual(sources.toSorted((a, b) => a - b));
  }));

test('a date is a day of the calendar', () =>
  holds((text) => {
    for (const { day } of [...findDates(text, Date.UTC(2026, 0, 1)), ...READERS.dates(text)])
      expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
  }));

test('masking keeps every offset and line', () =>
  holds((text) => {
    const shape = (each) => each.replace(/[^\r\n]/g, 'x');
    expect(shape(READERS.secrets(text))).toBe(shape(text));
  }));

test('a statement is found on a line of the text', () =>
  holds((text) => {
    for (const { line } of READERS.statements(text).flat()) expect(line).toBeLessThanOrEqual(lineCount(text));
  }));

test('a transcript is read up to its last whole line, whatever its records hold', async () => {
  const keys = fc.constantFrom(
    'type',
    'message',
    'content',
    'attachment',
    'files',
    'input',
    'file_path',
    'name',
    'cwd',
    'timestamp',
    'path',
  );
  const words = fc.constantFrom(
    'assistant',
    'attachment',
    'instructions',
    'nested_memory',
    'tool_use',
    'Read',
    '__proto__',
    'a.md',
    null,
    7,
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      words,
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(keys, tie('value')),
    ),
  }));
  const lines = fc.array(
    fc.oneof(
      value.map((each) => JSON.stringify(each)),
      pieces(8),
    ),
  );
  await fc.assert(
    fc.asyncProperty(lines, async (some) => {
      const whole = `${some.join('\n')}\n{"type":"last"}\n`;
      expect((await READERS.transcripts(`${whole}{"type":`)).offset).toBe(Buffer.byteLength(whole));
    }),
    { seed: 23, numRuns: 300 },
  );
});

test.each([
  { lead: '', unit: '> ' },
  { lead: '- a', unit: '\nlazy ' },
  { lead: '', unit: '> a\nb\n' },
  { lead: '', unit: 'a 😀@*' },
])('the import after a full-size file of $unit is found', (hostile) => {
  const found = READERS.imports(`${textOf(hostile, MAX_FILE_BYTES)}\n\n@last.md\n`);
  expect(found.at(-1).path).toBe('last.md');
});

test('a full-size rule of dashes is no crash', () => {
  expect(READERS.imports(textOf({ lead: '', unit: '-' }, MAX_FILE_BYTES))).toMatchObject([{ path: 'a.md' }]);
});

test('a long list keeps its items whole', () => {
  const items = Array.from({ length: 900 }, (_, at) => `1.  item\n\n    @${at}.md\n\n        @code.md\n`);
  expect(READERS.imports(items.join('')).map(({ path }) => path)).toEqual(items.map((_, at) => `${at}.md`));
});
