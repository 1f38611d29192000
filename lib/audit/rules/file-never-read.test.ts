import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('a file under a name that is never read is moved to the one that is', async () => {
  const app = await audit('file-never-read', {
    'app/.claude/rules/style.mdc': 'Use tabs.\n',
    'app/.claude/CLAUDE.local.md': 'Mine.\n',
  });
  expect(app.places.sort()).toEqual(['CLAUDE.local.md:1', 'style.mdc:1']);
  await app.mend(() =>
    expect([app.read('app/.claude/rules/style.md'), app.read('app/CLAUDE.local.md')]).toEqual([
      'Use tabs.\n',
      'Mine.\n',
    ]),
  );
});

test('another tool’s rule gets its scope in the same plan, and is not joined to a rule of that name', async () => {
  const app = await audit('file-never-read', {
    'app/.claude/rules/a.mdc': '---\nglobs: *.ts,*.tsx\nalwaysApply: false\n---\nTabs.\n',
    'app/.claude/rules/a.md': 'Always.\n',
    'app/x.ts': '',
  });
  await app.mend(() =>
    expect(app.read('app/.claude/rules/a-2.md')).toBe(
      '---\npaths:\n  - "*.ts"\n  - "*.tsx"\nalwaysApply: false\n---\nTabs.\n',
    ),
  );
});

test('an index stays with its notes, and is imported', async () => {
  const app = await audit('file-never-read', {
    'home/.claude/memory/MEMORY.md': '- [Tone](tone.md)\n',
    'home/.claude/memory/tone.md': 'Be brief.\n',
  });
  await app.mend(() => expect(app.read('home/.claude/CLAUDE.md')).toBe('@memory/MEMORY.md\n'));
});

test('the imports of a moved file still load', async () => {
  const app = await audit('file-never-read', {
    'app/.claude/CLAUDE.local.md': '@mine.md\n',
    'app/.claude/mine.md': 'Mine.\n',
  });
  await app.mend(() => expect(app.read('app/CLAUDE.local.md')).toBe('@.claude/mine.md\n'));
});
