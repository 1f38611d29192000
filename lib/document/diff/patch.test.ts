import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filePatch, patchLines } from './patch';
import { diffTexts } from './text-diff';

const textOf = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 30 }).map((all) => all.join(''));
const apply = (text: string, lines: string[]) =>
  applyPatch(text, `${lines.join('\n')}\n`, { autoConvertLineEndings: false });

test('the lines of a preview turn one text into the other', () => {
  const text = textOf('a\n', 'b\n', '한글\n', 'same\n'.repeat(6));
  const property = fc.property(text, text, (a, b) => apply(a, patchLines(diffTexts(a, b))) === b);
  fc.assert(property, { seed: 1 });
});

test('a file’s patch keeps every line end, and a missing last one', () => {
  const text = textOf('a\n', 'b\r\n', '한글', '\uFEFF', 'same\n'.repeat(6));
  const property = fc.property(text, text, (a, b) => apply(a, filePatch('f', a, b, String).lines) === b);
  fc.assert(property, { seed: 1 });
});

test('a hidden line is left out as context, and makes the patch inexact only where it changes', () => {
  const conceal = (text: string) => text.replace(/hunter\d/g, '•');
  const beside = filePatch('f', 'hunter2\nold\n', 'hunter2\nnew\n', conceal);
  expect(beside).toEqual({ isExact: true, lines: ['--- a/f', '+++ b/f', '@@ -2,1 +2,1 @@', '-old', '+new'] });
  const changed = filePatch('f', 'hunter2\n', 'hunter3\n', conceal);
  expect([changed.isExact, changed.lines.slice(3)]).toEqual([false, ['-•', '+•']]);
});
