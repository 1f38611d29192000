import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';

test('a dead link is retargeted where one note fits, and removed where none does', async () => {
  const app = await audit(
    'dead-index-link',
    memory({
      'MEMORY.md': '- [Deploy](deploy.md) — how\n- [Gone](gone.md)\n- see `README.md` and [[later]]\n',
      'project_deploy.md': note('deploy'),
    }),
  );
  expect(app.places).toEqual(['MEMORY.md:1', 'MEMORY.md:2']);
  await app.mend(() => {
    expect(app.readMemory('MEMORY.md')).toContain('- [Deploy](project_deploy.md) — how\n');
    expect(app.readMemory('MEMORY.md')).not.toContain('gone.md');
  });
});

test('composed, decomposed and percent-encoded Hangul name one file', async () => {
  const files = memory({
    'MEMORY.md': `- [a](배포.md)\n- [b](${encodeURI('배포.md')})\n`,
    ['배포.md'.normalize('NFD')]: note('배포'),
  });
  expect((await audit('dead-index-link', files)).places).toEqual([]);
});

test('the words beside a dead link stay', async () => {
  const app = await audit('dead-index-link', memory({ 'MEMORY.md': '- [Gone](gone.md) — never on Fridays\n' }));
  await app.mend(() => expect(app.readMemory('MEMORY.md')).toBe('- Gone — never on Fridays\n'));
});

test('an example stays as it is, and no name of a missing file is left', async () => {
  const example = 'Write lines like this:\n\n    - [Gone](gone.md)\n\n';
  const app = await audit(
    'dead-index-link',
    memory({
      'MEMORY.md': `${example}- [gone.md](gone.md)\n- [\`old.md\`](old.md) — why\n- [ci.md](ci.md)\n\n[x]: lost.md\n`,
      'project_ci.md': note('ci'),
    }),
  );
  await app.mend(() =>
    expect(app.readMemory('MEMORY.md').trimEnd()).toBe(`${example}- \`old\` — why\n- [project_ci.md](project_ci.md)`),
  );
});
