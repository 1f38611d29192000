import fs from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { bytesIn, linked, memory, note, OVERGROWN } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { recoverPlan } from './recover';

const FILES = { ...linked({ a: 'See [[b]].', b: 'Plain.', c: 'See [b](b.md).' }), 'app/CLAUDE.md': '# App\n' };
const WRITES = ['writeFileSync', 'renameSync', 'linkSync', 'mkdirSync', 'chmodSync', 'fsyncSync', 'rmSync'] as const;

afterEach(() => {
  vi.restoreAllMocks();
});

/** Makes the file system's `at`th write fail. Returns a function that says whether it came to that. */
function failAt(at: number, code: string) {
  let calls = 0;
  for (const name of WRITES) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (++calls === at) throw Object.assign(new Error(code), { code, path: String(args[0]) });
      return real(...args);
    });
  }
  return () => {
    vi.restoreAllMocks();
    return calls >= at;
  };
}

test.each(['ENOSPC', 'EACCES'])('%s at any write leaves a plan wholly applied or wholly undone', async (code) => {
  const outcomes = new Set<number>();
  for (let at = 1, wasReached = true; wasReached; at++) {
    const app = editing({ files: FILES });
    const before = bytesIn(app);
    const stop = failAt(at, code);
    const { status, body } = await app.send({ kind: 'rename', path: app.inMemory('b.md'), name: 'sub/renamed' });
    wasReached = stop();
    outcomes.add(status);
    await recoverPlan(app.workspace);
    if (status === 200) {
      expect([app.readMemory('sub/renamed.md'), app.readMemory('c.md')]).toEqual([
        note('b', 'Plain.'),
        note('c', 'See [renamed](sub/renamed.md).'),
      ]);
      await app.apply({ kind: 'undo', id: body.id });
    } else expect(body.code, `write ${at}`).toMatch(/^plan\.failed/);
    expect(bytesIn(app), `write ${at}`).toEqual(before);
  }
  expect(outcomes.size).toBe(2);
});

test('random plans, undone from the last, restore every byte', async () => {
  const steps = fc.array(
    fc.record({
      kind: fc.constantFrom(
        'save',
        'rename',
        'archive',
        'unarchive',
        'remove',
        'promote',
        'createMemory',
        'correct',
        'repairIndex',
      ),
      pick: fc.nat(),
      name: fc.constantFrom('x', '배포 순서', 'sub/y', 'b'),
    }),
    { minLength: 2, maxLength: 7 },
  );
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), async (all, windows) => {
      const files = Object.entries({ ...OVERGROWN, ...memory({ 'b.md': note('b', '[[early]] [r](rule.md)') }) }).map(
        ([name, text]) => [name, windows ? `\uFEFF${String(text).replaceAll('\n', '\r\n')}` : text],
      );
      const app = editing({ files: Object.fromEntries(files) });
      const done: { id: string; before: object }[] = [];
      for (const { kind, pick, name } of all) {
        const { rows } = (await app.get('inventory', { sort: 'name' })).body;
        const { path: file } = rows[pick % rows.length];
        const before = bytesIn(app);
        const { status, body } = await app.send({
          kind,
          path: file,
          files: [{ path: file }],
          index: app.inMemory('MEMORY.md'),
          base: (await app.source(file)).hash,
          name,
          text: `새 글 ${pick}\n`,
          description: name,
          type: 'user',
          to: 'project',
        });
        expect(status).toBeLessThan(500);
        if (status === 200) done.unshift({ id: body.id, before });
        else expect(bytesIn(app)).toEqual(before);
      }
      for (const { id, before } of done) {
        await app.apply({ kind: 'undo', id });
        expect(bytesIn(app)).toEqual(before);
        applied += 1;
      }
    }),
    { seed: 3, numRuns: 25 },
  );
  expect(applied).toBeGreaterThan(40);
});

test('200 saves race an outside writer, and no line of either is lost', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'start\n' } });
  const file = app.at('app/CLAUDE.md');
  const written: string[] = [];
  // The writer appends just before one of the file operations of a save, chosen by the seed.
  let countdown = 0;
  for (const name of ['readFileSync', 'renameSync', 'linkSync', 'fsyncSync'] as const) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (--countdown === 0) {
        written.push(`outside ${written.length}`);
        fs.appendFileSync(file, `${written.at(-1)}\n`);
      }
      return real(...args);
    });
  }
  const outcomes = { 200: 0, 409: 0 };
  for (const [at, moment] of fc
    .sample(fc.noBias(fc.integer({ min: 1, max: 40 })), { seed: 5, numRuns: 200 })
    .entries()) {
    app.workspace.touched([file]);
    const { text, hash } = await app.source(file);
    countdown = moment;
    const { status } = await app.send({ kind: 'save', path: file, base: hash, text: `${text}save ${at}\n` });
    countdown = 0;
    outcomes[status] += 1;
    if (status === 200) written.push(`save ${at}`);
  }
  expect(app.read(file).trimEnd().split('\n').slice(1).sort()).toEqual(written.sort());
  expect(outcomes[200] + outcomes[409]).toBe(200);
  expect(Math.min(outcomes[200], outcomes[409])).toBeGreaterThan(20);
});

test('archiving 60 notes while another program appends leaves every link and every appended line', async () => {
  const names = Array.from({ length: 60 }, (_, at) => `n${at}`);
  for (const target of ['MEMORY.md', 'n40.md']) {
    const app = editing({ files: linked(Object.fromEntries(names.map((name) => [name, name]))) });
    const before = bytesIn(app);
    const rename = fs.renameSync;
    // The index has been swapped by now. A note that changes before its turn makes the plan go back.
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (from === app.inMemory('n20.md') && String(to).endsWith('.old'))
        for (const name of new Set(['MEMORY.md', target])) fs.appendFileSync(app.inMemory(name), '- appended\n');
      rename(from, to);
    });
    const { body } = await app.send({
      kind: 'archive',
      files: names.map((name) => ({ path: app.inMemory(`${name}.md`) })),
    });
    vi.restoreAllMocks();
    if (target === 'MEMORY.md') {
      expect(app.readMemory('MEMORY.md').trim()).toBe('- appended');
      expect(fs.readdirSync(app.inMemory('')).sort()).toEqual(['MEMORY.md', 'archive']);
    } else {
      expect(body.code).toBe('plan.conflict');
      const appended = ([name, text]) => [name, /MEMORY|n40\.md/.test(name) ? `${text}- appended\n` : text];
      expect(bytesIn(app)).toEqual(Object.fromEntries(Object.entries(before).map(appended)));
    }
  }
});

test('a plan that can go neither on nor back keeps every text in the folder, and says so', async () => {
  const app = editing({ files: FILES });
  const [index, rename] = [app.readMemory('MEMORY.md'), fs.renameSync];
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    rename(from, to);
    if (to !== app.inMemory('MEMORY.md')) return;
    fs.writeFileSync(to, '- [renamed](renamed.md) — rewritten\n');
    fs.writeFileSync(app.inMemory('b.md'), 'Rewritten too.\n');
  });
  expect((await app.send({ kind: 'rename', path: app.inMemory('b.md'), name: 'renamed' })).body.code).toBe(
    'plan.partly',
  );
  const [{ id, details }] = (await app.get('projects')).body.interruptions;
  expect(details.join()).toContain(`MEMORY.md.kept-${id}`);
  expect(['MEMORY.md', `MEMORY.md.kept-${id}`, 'b.md', 'renamed.md'].map(app.readMemory)).toEqual([
    '- [renamed](renamed.md) — rewritten\n',
    index,
    'Rewritten too.\n',
    expect.stringContaining('Plain.'),
  ]);
  await app.post('history/acknowledge', { id });
  expect((await app.get('projects')).body.interruptions).toEqual([]);
});

test('undo asks before it overwrites a later change, which stays in the history', async () => {
  const app = editing({ files: FILES });
  const { id } = await app.save('app/CLAUDE.md', () => 'mine\n');
  app.outside('app/CLAUDE.md', 'later\n');
  expect((await app.send({ kind: 'undo', id })).body.code).toBe('plan.changedSince');
  const undo = await app.apply({ kind: 'undo', id, overwrite: true });
  expect(app.read('app/CLAUDE.md')).toBe('# App\n');
  await app.apply({ kind: 'undo', id: undo.id });
  expect(app.read('app/CLAUDE.md')).toBe('later\n');
});

test('only the plan that was previewed is applied', async () => {
  const app = editing({ files: FILES });
  const request = { kind: 'remove', project: app.project, path: app.inMemory('a.md') };
  const { fingerprint } = await app.preview(request);
  app.outside(app.inMemory('a.md'), 'something new\n');
  expect((await app.post('plan/apply', { request, fingerprint })).body.code).toBe('plan.outdated');
});
