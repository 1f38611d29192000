import { expect, test } from 'vitest';
import { markMentions, splitAtMentions } from './mentions';

const shown = (text, ...names) =>
  splitAtMentions(
    text,
    names.map((name) => ({ text: name })),
  )
    .map((piece) => (typeof piece === 'string' ? piece : `<${piece.text}>`))
    .join('');

test.each([
  ['See src/a.ts and a.ts.', ['a.ts', 'src/a.ts'], 'See <src/a.ts> and <a.ts>.'],
  ['npm run build, then rebuild and build-all', ['build'], 'npm run <build>, then rebuild and build-all'],
  ['가격은 src/가격.ts에 있다', ['src/가격.ts'], '가격은 <src/가격.ts>에 있다'],
  ['app/(shop)/[id]/page.tsx', ['app/(shop)/[id]/page.tsx'], '<app/(shop)/[id]/page.tsx>'],
  ['_src/a.ts_ and old_a.ts', ['src/a.ts', 'a.ts'], '_<src/a.ts>_ and old_a.ts'],
  ['Nothing here', [], 'Nothing here'],
])('%s', (text, names, expected) => {
  expect(shown(text, ...names)).toBe(expected);
});

test('a value is marked on its own line of a paragraph only', () => {
  const position = { start: { line: 3, column: 1 }, end: { line: 4, column: 9 } };
  const root = { type: 'root', children: [{ type: 'text', value: 'React 18.\nNode 18.', position }] };
  markMentions([{ text: '18', line: 3 }])(root);
  expect(root.children.map(({ value }) => value ?? '<18>').join('')).toBe('React <18>.\nNode 18.');
});
