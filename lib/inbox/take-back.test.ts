import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watching } from '@/e2e/support/inbox';
import { bytesIn, memory, note } from '@/e2e/support/memory';
import { hunksOf } from './hunks';
import { takeBack } from './take-back';

const step = fc.record({ at: fc.nat(40), remove: fc.nat(2), add: fc.nat(3) });
const edit = fc.array(step, { minLength: 1, maxLength: 3 });

/** Makes lines that share no word, so that none counts as a rewrite of another. */
function lineMaker() {
  let count = 100;
  return () => `- ${count++} ${String.fromCharCode(0xac00 + count * 2, 0xac01 + count * 2)}`;
}

/** Applies an edit that removes only first lines, so that no edit touches another's. */
function edited(lines: string[], steps, first: Set<string>, next: () => string) {
  const result = [...lines];
  for (const { at, remove, add } of steps) {
    const place = at % (result.length + 1);
    const kept = result.slice(place, place + remove).filter((line) => !first.has(line));
    result.splice(place, remove, ...Array.from({ length: add }, next), ...kept);
  }
  return result;
}

test('taking one edit back removes its lines, returns those it removed, and moves no other', () => {
  const layout = fc.record({
    eol: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    ends: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), fc.nat(), layout, (edits, pick, { eol, bom, ends }) => {
      const next = lineMaker();
      const states = [['# Title', ...Array.from({ length: 8 }, next)]];
      const first = new Set(states[0].slice(1));
      for (const steps of edits) states.push(edited(states.at(-1), steps, first, next));
      const chosen = pick % edits.length;
      const [before, after, now] = [states[chosen], states[chosen + 1], states.at(-1)];
      const textOf = (lines: string[]) => bom + lines.join(eol) + (ends ? eol : '');
      fc.pre(now.length > 1);
      const hunks = hunksOf(textOf(before), textOf(after), 'text');
      const { text, stuck } = takeBack(textOf(before), textOf(after), hunks, textOf(now));
      const result = text.replace(bom, '').trimEnd().split(eol);
      const returned = before.filter((line) => !after.includes(line));
      const others = now.filter((line) => before.includes(line) || !after.includes(line));
      expect(stuck).toEqual([]);
      expect(text).toBe(textOf(result));
      expect(result.filter((line) => !returned.includes(line))).toEqual(others);
      expect(result.filter((line) => before.includes(line))).toEqual(
        before.filter((line) => returned.includes(line) || now.includes(line)),
      );
    }),
    { seed: 12, numRuns: 1500 },
  );
});

test('with repeated and blank lines, all hunks together give the text before', () => {
  const text = fc.array(fc.constantFrom('', '', '## Notes', '- same', '- [a](a.md)', '- [b](b.md) x', '| x |'), {
    minLength: 1,
    maxLength: 12,
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom('text', 'index'), (a, b, split) => {
      const [before, after] = [a, b].map((lines) => `# Title\n${lines.join('\n')}\n`);
      expect(takeBack(before, after, hunksOf(before, after, split), after).text).toBe(before);
    }),
    { seed: 12, numRuns: 1500 },
  );
});

test('rejecting in any order leaves exactly the changes that were not rejected, and undo returns every byte', async () => {
  const action = fc.record({
    kind: fc.constantFrom('add', 'add', 'extend', 'remove'),
    which: fc.nat(),
    at: fc.nat(),
    order: fc.nat(),
    rejected: fc.boolean(),
  });
  const entry = (name: string) => `- [${name}](${name}.md) — about ${name}`;
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 2, maxLength: 7 }), async (actions) => {
      const next = lineMaker();
      const [lasting, doomed] = [['a', 'b'], actions.map((_, at) => `old${at}`)];
      const first = [...lasting, ...doomed];
      const notes = Object.fromEntries(first.map((name) => [`${name}.md`, note(name, next())]));
      const app = await watching({ files: memory({ ...notes, 'MEMORY.md': `${first.map(entry).join('\n')}\n` }) });
      const checks = actions.map(({ kind, which, at }, number) => {
        const index = app.textOf('MEMORY.md').trimEnd().split('\n');
        const [name, line] = [
          { add: `new${number}`, extend: lasting[which % 2], remove: doomed[number] }[kind],
          next(),
        ];
        const file = `${name}.md`;
        const listed =
          kind === 'add'
            ? index.toSpliced(at % (index.length + 1), 0, entry(name))
            : index.filter((each) => each !== entry(name));
        const written =
          kind === 'extend'
            ? { [file]: `${app.textOf(file)}${line}\n` }
            : { [file]: kind === 'add' ? note(name, line) : null, 'MEMORY.md': `${listed.join('\n')}\n` };
        app.claude(written, `talk${number}`);
        return () => {
          const [text, isListed] = [app.textOf(file), app.textOf('MEMORY.md').includes(entry(name))];
          expect(isListed).toBe(text !== null);
          return kind === 'remove' ? text === null : Boolean(text?.includes(line));
        };
      });
      const changes = (await app.inbox()).reverse();
      expect(changes.map(({ conversation }) => conversation)).toEqual(actions.map((_, number) => `talk${number}`));
      const before = bytesIn(app);
      const plans = [];
      for (const { number } of actions
        .flatMap((each, number) => (each.rejected ? { ...each, number } : []))
        .sort((a, b) => a.order - b.order))
        plans.unshift((await app.reject(changes[number].id)).id);
      expect(checks.map((isInForce) => isInForce())).toEqual(actions.map(({ rejected }) => !rejected));
      expect(await app.inbox()).toHaveLength(actions.length - plans.length);
      for (const id of plans) await app.apply({ kind: 'undo', id });
      expect([bytesIn(app), (await app.inbox()).length]).toEqual([before, actions.length]);
    }),
    { seed: 12, numRuns: 12 },
  );
}, 60_000);
