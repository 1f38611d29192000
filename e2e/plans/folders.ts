// Generates two projects and their memory, with the variety of real ones. Each line that says something has a mark
// of its own, such as `e12q` in an index or `b12q` elsewhere, by which it is known however it is reworded or moved.

import fc from 'fast-check';
import { type Layout, MEMORY } from '../support/layout';

export const OTHER_MEMORY = 'home/.claude/projects/{slug}-other/memory';
const STRANDED_MEMORY = 'home/.claude/projects/{slug}-gone/memory';

const NAMES = [
  'deploy',
  'feedback_tabs',
  'db-notes',
  '배포 순서',
  '결제',
  'デプロイ',
  '設計メモ',
  'sub/keys',
  'sub/운영',
  'API',
];
const WORDS = [
  'Never ship on Fridays',
  'Ask before a migration',
  '금요일에는 배포하지 않는다',
  '必ずテストを先に書く',
  'The cache is warm',
];

export function generate(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 5000 });
  let count = 0;
  const below = (limit: number) => numbers[count++ % numbers.length] % limit;
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  const words = (kind = 'b') => `${pick(WORDS)} ${kind}${count}q`;
  const saved = (lines: string[]) => {
    const eol = pick(['\n', '\n', '\r\n']);
    return pick(['', '', '\uFEFF']) + lines.join(eol) + pick([eol, eol, '']);
  };
  const stem = (name: string) => name.split('/').at(-1);
  const link = (name: string, up = '') => {
    const path = `${up}${name}.md`;
    const target = pick([path.replaceAll(' ', '%20'), encodeURI(path), `<${path}>`, `./${encodeURI(path)}#top`]);
    return `[${pick([stem(name), `${stem(name)}.md`, `Topic ${count}`])}](${target})`;
  };
  const mention = (name: string, up = '') =>
    pick([link(name, up), link(name, up), `[[${stem(name)}]]`, `\`${name}.md\``]);
  const names = NAMES.filter((_, at) => at < 2 || below(5) > 0);
  const note = (name: string, others: readonly string[]) => {
    const up = name.includes('/') ? '../' : '';
    const head = [
      '---',
      `name: ${stem(name)}`,
      `description: ${words()}`,
      `type: ${pick(['feedback', 'project'])}`,
      '---',
      '',
    ];
    const links = others
      .filter((other) => other !== name && below(5) === 0)
      .map((other) => `${words()}: ${mention(other, up)}`);
    // The user's instructions import `deploy`, so there the word would be an import from the start.
    const diary = name === 'deploy' ? [] : [`${['', '- '][name.length % 2]}Keep @{root}/home/diary.md private`, ''];
    return saved([...(below(4) > 0 ? head : [`# ${words()}`, '']), words(), '', ...diary, ...links]);
  };
  const styles: ((some: string[]) => string[])[] = [
    (some) => some.map((name) => `- ${mention(name)} — ${words('e')}`),
    (some) => some.flatMap((name) => [`* **${link(name)}**: ${words('e')}`, `  - ${words('e')}`, '']),
    (some) => some.map((name, at) => `${at + 1}. ${link(name)} ${words('e')}`),
    (some) => ['| Note | About |', '| --- | --- |', ...some.map((name) => `| ${link(name)} | ${words('e')} |`)],
    (some) => [`- ${words('e')}: ${some.map((name) => link(name)).join(' · ')}`],
    (some) => some.map((name, at) => `${at > 0 ? '    ' : ''}- ${link(name)} — ${words('e')}`),
    (some) => [`${words('e')}, see ${some.map((name) => link(name)).join(' and ')}.`],
  ];
  const index = (listed: string[], more: string[] = []) => {
    const lines = ['# Memory', ''];
    for (const rest = [...listed]; rest.length > 0; )
      lines.push(`## Part ${count}`, ...pick([[], ['']]), ...pick(styles)(rest.splice(0, 1 + below(3))), '');
    return saved([...lines, ...more, `- ${words()}`]);
  };
  // Every other seed has a log that pushes the index over its limit.
  const log = Array.from(
    { length: seed % 2 ? 210 : 14 },
    (_, at) => `- 2026-01-${10 + (at % 19)}: ran job b${at}0000q`,
  );
  const folder = (path: string, notes: string[], text: string) =>
    Object.fromEntries([
      [`${path}/MEMORY.md`, text],
      ...notes.map((name) => [`${path}/${name}.md`, note(name, notes)]),
    ]);
  const importOf = (path: string) => pick([`@${path}`, `**@${path}**`, `- See @${path}`, `Read @${path}, always.`]);
  const [late, ...early] = names.toReversed();
  const dead = `- [old](missing.md) — ${words('e')}`;

  const files: Layout['files'] = {
    ...folder(
      MEMORY,
      names,
      index(early, [dead, '', '## Log', ...log, '', '## Rules', `- ${link(late)} — ${words('e')}`]),
    ),
    [`${MEMORY}/orphan.md`]: note('orphan', names),
    [`${MEMORY}/archive/retired.md`]: note('retired', []),
    ...folder(OTHER_MEMORY, ['deploy', '다른'], index(['deploy', '다른'])),
    ...folder(
      STRANDED_MEMORY,
      ['deploy', 'left'],
      index(['deploy', 'left'], [`- [chart](img/chart.png) ${words('e')}`]),
    ),
    [`${STRANDED_MEMORY}/img/chart.png`]: { base64: 'iVBORw0KGgr/AA==' },
    'home/.claude.json': { json: { projects: { '{root}/other': {}, '{root}/gone': {} } } },
    'home/.claude/CLAUDE.md': saved([words(), '', importOf('voice.md'), '', importOf(`{root}/${MEMORY}/deploy.md`)]),
    'home/diary.md': 'Dear diary\n',
    'home/.claude/voice.md': saved([words()]),
    'app/CLAUDE.md': saved([
      '# App',
      words(),
      '',
      '## Style',
      importOf('docs/style.md'),
      '',
      `${words()} [guide](docs/style.md)`,
      '',
      '## Last',
      words(),
    ]),
    'app/docs/style.md': saved([words(), '', importOf('./깊은/more.md'), '', '```', '@style.md', '```']),
    'app/docs/깊은/more.md': saved([words(), '', `[up](../style.md) ${words()}`]),
    'app/src/CLAUDE.md': saved([words(), '', importOf('../docs/style.md'), '', importOf('../docs/api.md')]),
    'app/docs/api.md': saved([words()]),
    'app/.claude/rules/ts.md': ['---', 'paths:', '  - "src/*.ts"', '---', words(), ''].join(pick(['\n', '\r\n'])),
    'app/src/a.ts': '',
    'other/CLAUDE.md': saved([words()]),
  };
  return { layout: { files }, notes: [...names, 'orphan'].map((name) => `${name}.md`), pick };
}
