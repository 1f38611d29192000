import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { note } from '@/e2e/support/memory';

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
