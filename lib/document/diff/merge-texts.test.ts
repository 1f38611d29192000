import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge-texts';

const text = (...lines) => lines.map((line) => `${line}\n`).join('');

test('an edit stays in its own of two like sections when lines were added above', () => {
  const section = (name, port = 80) => [`## ${name}`, '- build', `- port ${port}`, '- deploy', ''];
  const added = ['a', 'b', 'c', 'd', 'e'];
  const base = text(...section('Staging'), ...section('Production'));
  const ours = text(...section('Staging'), ...section('Production', 443));
  expect(mergeTexts(base, ours, text(...added) + base)).toEqual({ text: text(...added) + ours, conflicts: [] });
});

test.each([
  ['neighbouring lines', 'a b c', 'A b c', 'a B c', 'A B c'],
  ['the last line and an appended one', 'a b', 'a B', 'a b c', 'a B c'],
  ['a removal beside an edit', 'a b c', 'a c', 'a b C', 'a C'],
  ['the same change twice', 'a b c d', 'A b c D', 'A b c d', 'A b c D'],
])('%s merge cleanly', (_, ...texts) => {
  const [base, ours, theirs, merged] = texts.map((each) => text(...each.split(' ')));
  expect(mergeTexts(base, ours, theirs)).toEqual({ text: merged, conflicts: [] });
  expect(mergeTexts(base, theirs, ours)).toEqual({ text: merged, conflicts: [] });
});

test('a conflict names its place and its three sides, and keeps both unless it is settled', () => {
  const texts = [text('a', 'b'), text('a', '우리'), text('top', 'a', '彼ら')];
  expect(mergeTexts(...texts)).toEqual({
    text: text('top', 'a', '우리', '彼ら'),
    conflicts: [{ line: 3, base: ['b'], ours: ['우리'], theirs: ['彼ら'] }],
  });
  expect(mergeTexts(...texts, ({ theirs }) => theirs).text).toBe(texts[2]);
  expect(mergeTexts(text('a'), text('a', 'b'), text('a', 'c')).conflicts).toHaveLength(1);
  expect(mergeTexts(text('a', 'b'), text('a'), text('a', 'B')).conflicts).toHaveLength(1);
});

test('line ends and a byte-order mark are no change, and ours are kept', () => {
  expect(mergeTexts('a\nb\nc', '\uFEFFA\r\nb\r\nc\r\n', 'a\nb\nC')).toEqual({
    text: '\uFEFFA\r\nb\r\nC\r\n',
    conflicts: [],
  });
});

test('long texts of few different lines are one conflict', () => {
  const base = 'a\nb\n'.repeat(50_000);
  expect(mergeTexts(base, `x\n${base}`, `${base}y\n`).conflicts).toHaveLength(1);
});

test('edits to different lines are all made in place, and no added line is ever lost', () => {
  const edit = fc.constantFrom('keep', 'keep', 'change', 'remove');
  const rows = fc.array(fc.record({ ours: edit, theirs: edit }), { minLength: 1, maxLength: 12 });
  const edited = (side, how, at) => ({ keep: [`line ${at}`], change: [`${side} ${at}`], remove: [] })[how];
  const check = (all) => {
    const version = (side) => text(...all.flatMap((row, at) => edited(side, row[side] ?? 'keep', at)));
    const merged = mergeTexts(version('base'), version('ours'), version('theirs'));
    for (const added of (version('ours') + version('theirs')).match(/(?:ours|theirs) \d+\n/g) ?? [])
      expect(merged.text).toContain(added);
    if (all.some((row) => row.ours !== 'keep' && row.theirs !== 'keep')) return;
    const both = all.flatMap((row, at) =>
      row.ours === 'keep' ? edited('theirs', row.theirs, at) : edited('ours', row.ours, at),
    );
    expect(merged).toEqual({ text: text(...both), conflicts: [] });
  };
  fc.assert(fc.property(rows, check), { seed: 9, numRuns: 500 });
});
