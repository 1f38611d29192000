import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { note } from '@/e2e/support/memory';
import { withHistory } from '@/e2e/support/repository';

test('lifting a preference resolves its finding, unless two projects still keep it', async () => {
  const names = ['app', 'shop', 'blog'];
  const files = names.flatMap((name) => [
    [`${name}/README.md`, name],
    [`home/.claude/projects/{slug}-${name}/memory/MEMORY.md`, '- [way](way.md)\n'],
    [`home/.claude/projects/{slug}-${name}/memory/way.md`, note('way', 'Test before every commit.', 'type: feedback')],
  ]);
  const projects = Object.fromEntries(names.map((name) => [`{root}/${name}`, {}]));
  const app = await audit('repeated-across-projects', {
    ...Object.fromEntries(files),
    'home/.claude.json': { json: { projects } },
  });
  const [{ id, data }] = app.findings;
  const resolvedBy = async (count: number) =>
    (await app.preview({ kind: 'liftNotes', groups: [data.files.slice(0, count)] })).effect.resolved;
  expect([await resolvedBy(3), await resolvedBy(2), await resolvedBy(1)]).toEqual([1, 1, 0]);
  await app.post('audit/dismiss', { ids: [id] });
  expect(await resolvedBy(3)).toBe(0);
});

test('renaming a note resolves none of the warnings that git has proven of it', async () => {
  const app = withHistory();
  app.commit('01-10', { 'src/billing.ts': 'export const MAX_TRAYS = 6;\n', 'src/tax.ts': 'Tax.\n' });
  app.remember('02-01', 'Tax is in `src/tax.ts`.\n\n`MAX_TRAYS` is 6.');
  app.commit('03-01', { 'src/billing.ts': 'export const MAX_TRAYS = 8;\n', 'src/tax.ts': null });
  expect([await app.find(), await app.find('outdated-value')].flat()).toHaveLength(2);
  const { effect } = await app.preview({ kind: 'rename', path: app.inMemory('subject.md'), name: 'other' });
  expect(effect).toMatchObject({ resolved: 0, introduced: [] });
});
