import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinLines } from '../../../document/lines';
import { findReferences } from '../../../document/model';
import { cutIndexText } from '../../../loader/index-cut';
import { topicFileText } from './render';
import { shrinkIndex } from './shrink';

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1));
const links = (count, stem = 'note') => times(count, (n) => `- [${stem} ${n}](${stem}_${n}.md) — about ${n}`);
const log = (count) => times(count, (n) => `- 2026-02-${String((n % 28) + 1).padStart(2, '0')} shipped item ${n}`);
const namesIn = (text) => findReferences(text).map(({ target }) => target);

function shrink(lines, options = {}) {
  const source = Array.isArray(lines) ? `${lines.join('\n')}\n` : lines;
  const targets = new Map();
  for (const { line, target } of findReferences(source)) targets.set(line, [...(targets.get(line) ?? []), target]);
  const standingOf = (name) => ({ staleness: 0, isPersonal: name.startsWith('feedback') });
  const result = shrinkIndex({ source, targets, standingOf, isTaken: () => false, ...options });
  const files = Object.fromEntries(result.files.map((file) => [file.name, topicFileText(file)]));
  const everyLine = new Set([result.text, ...Object.values(files)].join('\n').split(/\r?\n|\uFEFF/));
  // A divider says nothing, and goes where two would meet.
  const lost = source.split(/\r?\n|\uFEFF/).filter((line) => line.trim() && line !== '---' && !everyLine.has(line));
  // The repair keeps its own top line up to date.
  expect(lost.filter((line) => !line.startsWith('This index holds'))).toEqual([]);
  return { ...result, files, source };
}

test('a log moves with its heading and leaves one link, and the top line names its file', () => {
  const { text, files } = shrink(['# Memory', '', '## Progress', ...log(210), '', '## Feedback', ...links(1)]);
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^This index holds one-line links only\..* work-log\.md/),
    '',
    '# Memory',
    '',
    '- [Work log](work-log.md) — Earlier progress and logs; add new entries in this file',
    '',
    '## Feedback',
    ...links(1),
    '',
  ]);
  expect(files['work-log.md']).toContain(['## Progress', ...log(210)].join('\n'));
});

test.each([
  ['- Tabs, not spaces', '- British spelling'],
  ['커밋 메시지는 한국어로.', '배포는 화요일에만.'],
])('plain rules after a blank line below a log come back: %s', (...rules) =>
  expect(shrink(['## Log', ...log(230), '', ...rules]).text).toContain(rules.join('\n')),
);

test('an index that is a little over loses little more than the fifth that must be free', () => {
  const sections = times(20, (n) => [`## Part ${n}`, ...times(9, (at) => `- fact ${n}.${at}`)]).flat();
  const { meter } = shrink([...sections, ...links(4)]);
  expect(meter.lines).toBeGreaterThan(148);
  expect(meter.lines).toBeLessThanOrEqual(160);
});

test('of dated entries among other notes only the older move, and the facts between them stay', () => {
  const notes = times(100, (n) => [`- Session ${n}: worked`, `- fact ${n}`]).flat();
  const { text, meter } = shrink(['## Editor', ...notes]);
  expect(meter.lines).toBe(160);
  expect([text.includes('Session 1:'), text.includes('Session 100:'), text.includes('fact 1\n')]).toEqual([
    false,
    true,
    true,
  ]);
});

test('a link to moved prose names its section and its subjects', () => {
  const facts = ['- **Queue**: one a tenant', '- Retries: three', ...times(200, (n) => `- ${'word '.repeat(12)}${n}`)];
  const { text } = shrink(['## Mailer', '- Never send at night', '### Parts', ...facts], { only: [3] });
  expect(text).toContain('- [Mailer: Parts](notes-mailer-parts.md) — Read for details: Queue, Retries\n');
  expect(text).not.toContain('### Parts');
});

test.each([
  ['dates', (n) => `## 2026-03-${(n % 28) + 1} session`],
  ['numbers', (n) => `### Day ${n}`],
  ['words', (n) => `## On ${'abcdefghij'[n % 10]}${'klmnopqrst'[Math.floor(n / 10)]}`],
])('prose under many headings (%s) leaves no empty heading', (_, heading) => {
  const sections = times(70, (n) => [heading(n), `We looked into thing ${n}.`, 'It took a while.', '']).flat();
  const { meter, text } = shrink(['# Memory', '', ...sections, '## Links', ...links(10)]);
  expect(meter.lines).toBeLessThanOrEqual(160);
  expect(text).not.toMatch(/^##.*\n+#/m);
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
  const { text } = shrink(head + ['<!-- keep', 'me -->', '', ...links(2), '## Log', ...log(220)].join('\r\n'));
  expect(text.startsWith(`${head}This index`)).toBe(true);
  expect(text).toContain('<!-- keep\r\nme -->');
  expect(text).not.toMatch(/[^\r]\n/);
});

test('as many long entries as it takes are shortened, each at the end of a sentence', () => {
  const entries = times(100, (n) => `- [N](n${n}.md) — ${'배포 절차를 길게 설명한다. '.repeat(16).trim()}`);
  const { text, meter, files } = shrink(entries);
  expect(meter.fill).toBeGreaterThan(0.78);
  expect(meter.fill).toBeLessThanOrEqual(0.8);
  expect(text.match(/^- \[N\].*설명한다\.$/gm)).toHaveLength(100);
  expect(Object.keys(files)).toEqual(['long-entries.md']);
});

test.each([400, 5000])('of %i plain links, feedback is the last to go to a sub-index', (count) => {
  const { text, meter, files } = shrink(['## Notes', ...links(count - 20), '## Feedback', ...links(20, 'feedback')]);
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
  expect(text).not.toContain('- be brief');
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

test('whatever the index, no line is lost, every memory is still reached and no instruction stops loading', () => {
  const block = fc.tuple(fc.constantFrom(...BLOCKS), fc.integer({ min: 1, max: 150 }));
  const heads = fc.constantFrom('', '\uFEFF', '---\nname: index\n---\n');
  const index = fc.tuple(heads, fc.array(block, { minLength: 1, maxLength: 14, size: 'max' }), fc.boolean());
  const check = ([head, blocks, crlf]) => {
    const plain = head + blocks.flatMap(([make, size], id) => make(size, id)).join('\n');
    const { text, files, source, parts } = shrink(crlf ? plain.replaceAll('\n', '\r\n') : plain);
    const { lines, meter } = cutIndexText(text);
    const orders = (loaded) => loaded.map((line) => line.text).filter((line) => line.startsWith('- Always'));
    expect(orders(lines)).toEqual(expect.arrayContaining(orders(cutIndexText(source).lines)));
    // Only instructions, which never move unasked, can keep an index full.
    if (!/Always|Rules/.test(source) && !parts.some(({ kind }) => kind === 'rules'))
      expect(meter.fill).toBeLessThanOrEqual(0.8);
    if (meter.cut) return text === source;
    const direct = namesIn(joinLines(lines));
    const reached = new Set([...direct, ...direct.flatMap((name) => namesIn(files[name] ?? ''))]);
    expect([...namesIn(source), ...Object.keys(files)].filter((name) => !reached.has(name))).toEqual([]);
  };
  fc.assert(fc.property(index, check), { seed: 4, numRuns: Number(process.env.RUNS ?? 80) });
}, 60_000);

test('the top line names a log only while there is one', () => {
  const first = shrink(links(220));
  expect(first.text).not.toContain('work-log');
  const second = shrink(`${first.text}\n## Progress\n${log(220).join('\n')}\n`);
  expect(second.text.split('\n')[0]).toContain('work-log.md');
  const third = shrink([second.text.split('\n')[0], '', ...links(220)]);
  expect(third.text).not.toContain('work-log');
});

test('the lines that say what the project is stay, unless they are chosen', () => {
  const about = ['A shop for tea.', '- Server: Go 1.22', '- Pages: Svelte'];
  const lines = ['# Memory', '', ...about, '', '## Notes', ...links(195)];
  expect(shrink(lines).text).toContain(about.join('\n'));
  expect(shrink(lines, { choices: new Map([[1, true]]) }).text).not.toContain('Svelte');
});

test.each([
  ['Project overview (short)', true],
  ['프로젝트', true],
  ['Project layout', false],
])('a later section “%s” stays: %s', (title, stays) => {
  const { text } = shrink(['## Notes', ...links(195), `## ${title}`, ...times(4, (n) => `- Tea shop, part ${n}`)]);
  expect(text.includes('- Tea shop, part 4')).toBe(stays);
});
