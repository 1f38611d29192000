import { expect, test } from 'vitest';
import { editing } from '@/e2e/support/plans';
import { cutIndexText } from '../loader/index-cut';
import { diffTexts } from './diff/text-diff';
import { setField } from './edit/frontmatter-edit';
import { plainText, removeLines, withLayoutOf } from './edit/text-edits';
import { countLines, joinLines } from './lines';
import { MemoryDocument } from './model';

const TEXT =
  '# Till\n\nDB password:\nJd84wRn26Lq\n\n```\n[no link](a.md)\n```\n\n- See [b](b.md) and @gone.md\n- Zero\u202Ewidth\n';
const OLD = TEXT.replaceAll('\n', '\r');

test('a file whose lines end in CR has the same model', () => {
  const [clean, old] = [new MemoryDocument(TEXT), new MemoryDocument(OLD)];
  for (const part of ['lines', 'references', 'imports', 'verbatimBlocks'] as const)
    expect(old[part]).toEqual(clean[part]);
  expect(countLines(OLD)).toBe(11);
  expect(diffTexts(OLD, OLD.replace('Till', 'Shop'))).toEqual(diffTexts(TEXT, TEXT.replace('Till', 'Shop')));
});

test('it has the same findings', async () => {
  const findingsIn = async (text) =>
    (await editing({ files: { 'app/CLAUDE.md': text } }).get('audit')).body.findings.map(
      ({ rule, line, quote }) => `${rule}:${line} ${quote}`,
    );
  const clean = await findingsIn(TEXT);
  expect(clean).toEqual(expect.arrayContaining(['secret:4 •••••••••••', expect.stringMatching(/^hidden-\w+:11/)]));
  expect(await findingsIn(OLD)).toEqual(clean);
});

test('an edit keeps its line ends, unless it needs frontmatter that Claude Code can find', () => {
  expect(plainText(OLD)).toBe(TEXT);
  expect(withLayoutOf(OLD, `${TEXT}More\n`)).toBe(`${OLD}More\r`);
  expect(removeLines('a\rb\rc\r', [2])).toBe('a\rc\r');
  expect(setField('---\rname: a\r---\rb\r', ['type'], 'user')).toBe('---\nname: a\ntype: user\n---\nb\n');
});

test('Claude Code gets the carriage returns, and counts no line at them', () => {
  expect(joinLines(new MemoryDocument(OLD).cleanLines)).toBe(OLD.trim());
  expect(cutIndexText('- a\r'.repeat(300)).meter).toEqual({ lines: 1, length: 1199, fill: 1199 / 25_000 });
  expect(cutIndexText(`${'x'.repeat(99)}\r`.repeat(300)).meter.cut).toEqual({
    by: 'size',
    lastLine: 250,
    lostLines: 50,
  });
});
