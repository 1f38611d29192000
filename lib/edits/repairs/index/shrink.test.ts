import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinLines } from '../../../document/lines';
import { findReferences } from '../../../document/model';
import { cutIndexText } from '../../../loader/index-cut';
import { homeText } from './render';
import { shrinkIndex } from './shrink';

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1));
const links = (count, stem = 'note') => times(count, (n) => `- [${stem} ${n}](${stem}_${n}.md) — about ${n}`);
const log = (count) => times(count, (n) => `- 2026-02-${String((n % 28) + 1).padStart(2, '0')} shipped item ${n}`);
const namesIn = (text) => findReferences(text).map(({ target }) => target);

function shrink(lines, options = {}) {
  const source = Array.isArray(lines) ? `${lines.join('\n')}\n` : lines;
  const targets = new Map();
  for (const { line, target } of findReferences(source)) targets.set(line, [...(targets.get(line) ?? []), target]);
  const result = shrinkIndex({ source, targets, rank: () => 0, isTaken: () => false, ...options });
  const files = Object.fromEntries(result.homes.map((home) => [home.name, homeText(home, result.eol)]));
  const everyLine = new Set([result.text, ...Object.values(files)].join('\n').split(/\r?\n|\uFEFF/));
  const lost = source.split(/\r?\n|\uFEFF/).filter((line) => line.trim() && !everyLine.has(line));
  expect(lost).toEqual([]);
  return { ...result, files, source };
}

test('a log moves, leaving its heading and a link, and the top line names its file', () => {
  const { text, files } = shrink(['# Memory', '', '## Progress', ...log(210), '', '## Feedback', ...links(1)]);
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^This index holds one-line links only\..*\[work-log\.md\]\(work-log\.md\)/),
    '',
    '# Memory',
    '',
    '## Progress',
    '- [Work log](work-log.md) — Progress and logs; add new entries in this file',
    '',
    '## Feedback',
    ...links(1),
    '',
  ]);
  expect(files['work-log.md']).toContain(log(210).join('\n'));
});

test.each([
  ['dates', (n) => `## 2026-03-${(n % 28) + 1} session`],
  ['numbers', (n) => `### Day ${n}`],
  ['words', (n) => `## On ${'abcdefghij'[n % 10]}${'klmnopqrst'[Math.floor(n / 10)]}`],
])('prose under many headings (%s) leaves one link', (_, heading) => {
  const sections = times(70, (n) => [heading(n), `We looked into thing ${n}.`, 'It took a while.', '']).flat();
  const { meter, text } = shrink(['# Memory', '', ...sections, '## Links', ...links(10)]);
  expect(meter.lines).toBeLessThan(22);
  expect(text).toContain(links(10).join('\n'));
});

test('instructions stay, also one that strayed into the log', () => {
  const habits = ['## Habits', ...times(12, (n) => `- check thing ${n} first`)];
  const { text } = shrink(['## Log', ...log(100), '- Never deploy on Fridays', ...log(120), '', ...habits]);
  expect(text).toContain('- Never deploy on Fridays');
  expect(text).toContain(habits.join('\n'));
});

test('byte-order mark, frontmatter, comments and CRLF stay', () => {
  const head = '\uFEFF---\r\nowner: me\r\n---\r\n';
  const { text, files } = shrink(head + ['<!-- keep', 'me -->', '', ...links(2), '## Log', ...log(220)].join('\r\n'));
  expect(text.startsWith(`${head}This index`)).toBe(true);
  expect(text).toContain('<!-- keep\r\nme -->');
  expect(text + files['work-log.md']).not.toMatch(/[^\r]\n/);
});

test('over-long entries are cut short and keep their links', () => {
  const { text, meter, files } = shrink(times(60, (n) => `- [N](n${n}.md) — ${'긴 설명 '.repeat(120)} [M](m${n}.md)`));
  expect(meter.fill).toBeLessThan(0.5);
  expect(namesIn(text)).toEqual(expect.arrayContaining(times(60, (n) => [`n${n}.md`, `m${n}.md`]).flat()));
  expect(Object.keys(files)).toEqual(['long-entries.md']);
});

test.each([400, 5000])('of %i plain links, the highest ranked go to sub-indexes', (count) => {
  const rank = (name) => (name.startsWith('feedback') ? -1 : 1);
  const { text, meter, files } = shrink(['## Notes', ...links(count - 20), '## Feedback', ...links(20, 'feedback')], {
    rank,
  });
  expect(meter.lines).toBe(160);
  expect(text).toContain(links(20, 'feedback').join('\n'));
  expect(namesIn(text)).toEqual(expect.arrayContaining(Object.keys(files)));
  expect(Object.keys(files)).toHaveLength(count === 400 ? 2 : 25);
});

test('a table of links keeps its head on both sides', () => {
  const head = '| File | On |\n|---|---|\n';
  const { text, files } = shrink(head + times(250, (n) => `| n${n}.md | thing |`).join('\n'));
  expect(text).toContain(`${head}| n1.md`);
  expect(files['more-memories.md']).toContain(head);
});

test.each([
  ['## 진행 로그', (n) => `- 3월 ${(n % 28) + 1}일 기사 ${n}편 공개`, '이 인덱스에는'],
  ['## 作業ログ', (n) => `- 3月${(n % 28) + 1}日 記事を${n}本公開した`, 'このインデックスには'],
])('the new lines follow the language of %s', (heading, line, top) => {
  const { text, files } = shrink([heading, ...times(220, line), '', ...links(3)]);
  expect(text.startsWith(top)).toBe(true);
  expect(files['work-log.md']).toContain(line(220));
});

test('people choose what moves', () => {
  const lines = ['## Ideas', ...times(20, (n) => `- idea ${n}`), '## Rules', '- be brief', '## Log', ...log(200)];
  const { text } = shrink(lines, { choices: new Map([[1, false]]).set(22, true) });
  expect(text).toContain('- idea 20');
  expect(text).not.toContain('be brief');
});

test('a second repair keeps one top line and one link, and uses the same log file', () => {
  const first = shrink(['## Log', ...log(220)]);
  const second = shrink(`${first.text + log(220).join('\n')}\n`, { isTaken: (name) => name === 'work-log.md' });
  expect(second.text).toBe(first.text);
  expect(Object.keys(second.files)).toEqual(['work-log.md']);
});

const BLOCKS = [
  (n, id) => links(n, `m${id}`),
  (n) => log(n),
  (n, id) => times(n, (at) => `메모 ${id}.${at} 日本語の文。`),
  (n, id) => times(n, (at) => `- Always do thing ${id}.${at}`),
  (n, id) => [`${'#'.repeat((n % 3) + 1)} Heading ${id}`],
  (_, id) => ['', `## Rules ${id}`],
  (n, id) => times(n, (at) => [`## 2026-01-${(at % 28) + 1} (${id}.${at})`, `did ${id}.${at}`, '']).flat(),
  (n, id) => times(n, (at) => [`## Topic ${id}.${at}`, `- [[w${id}_${at}]]`, `  - detail ${id}.${at}`]).flat(),
  (n, id) => ['', '```', ...times(n, (at) => `# code ${id}.${at}`), '', '```'],
  (n, id) => ['', '<!--', ...times(n, (at) => `comment ${id}.${at}`), '-->', ''],
  (n, id) => [`${id} ${'😀 long '.repeat(n * 40)}`],
  (n, id) => times(n % 30, (at) => `- ${'word '.repeat(at * 9)}[L](l${id}_${at}.md) ${'x'.repeat(n * 9)}`),
  (n, id) => ['', '| a | b |', '|---|---|', ...times(n, (at) => `| t${id}_${at}.md | row |`)],
  (n) => times(n % 4, () => ''),
  (_, id) => ['', '---', `~~~ open ${id}`],
];

test('whatever the index, no line is lost, every memory is still reached and both limits are met', () => {
  const block = fc.tuple(fc.constantFrom(...BLOCKS), fc.integer({ min: 1, max: 150 }));
  const heads = fc.constantFrom('', '\uFEFF', '---\nname: index\n---\n');
  const index = fc.tuple(heads, fc.array(block, { minLength: 1, maxLength: 14, size: 'max' }), fc.boolean());
  const check = ([head, blocks, crlf]) => {
    const plain = head + blocks.flatMap(([make, size], id) => make(size, id)).join('\n');
    const { text, files, source } = shrink(crlf ? plain.replaceAll('\n', '\r\n') : plain);
    const { lines, meter } = cutIndexText(text);
    expect(meter.fill).toBeLessThan(0.9);
    const direct = namesIn(joinLines(lines));
    const reached = new Set([...direct, ...direct.flatMap((name) => namesIn(files[name] ?? ''))]);
    expect([...namesIn(source), ...Object.keys(files)].filter((name) => !reached.has(name))).toEqual([]);
  };
  fc.assert(fc.property(index, check), { seed: 4, numRuns: Number(process.env.RUNS ?? 150) });
}, 60_000);
