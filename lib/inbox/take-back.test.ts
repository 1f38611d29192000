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
      const { text } = takeBack(textOf(before), textOf(after), hunks, textOf(now));
      // Only a later edit that took lines of this one away could be in its way, and these take none.
      expect(text).toBeDefined();
      const result = text.replace(bom, '').trimEnd().split(eol);
      const returned = before.filter((line) => !after.includes(line));
      const others = now.filter((line) => before.includes(line) || !after.includes(line));
      expect(text).toBe(textOf(result));
      expect(result.filter((line) => !returned.includes(line))).toEqual(others);
      expect(result.filter((line) => before.includes(line))).toEqual(
        before.filter((line) => returned.includes(line) || now.includes(line)),
      );
    }),
    { seed: 12, numRuns: 1500 },
  );
});

/** Edits as people make them: any line may be reworded, moved, repeated, replaced or removed. */
const freeEdit = fc.array(
  fc.record({
    kind: fc.constantFrom('add', 'remove', 'reword', 'extend', 'replace', 'move', 'repeat', 'blank'),
    at: fc.nat(),
    to: fc.nat(),
  }),
  { minLength: 1, maxLength: 3 },
);

function freelyEdited(lines: string[], steps, word: () => string) {
  const result = [...lines];
  const line = () => `- ${word()} ${word()} ${word()} ${word()}`;
  for (const { kind, at, to } of steps) {
    const place = at % (result.length || 1);
    const own = result[place] || line();
    const inPlace = {
      add: () => [line(), ...result.slice(place, place + 1)],
      blank: () => ['', ...result.slice(place, place + 1)],
      reword: () => [
        own
          .split(' ')
          .with(1 + (to % 4), word())
          .join(' '),
      ],
      extend: () => [`${own} ${word()}`],
      replace: () => [line()],
      repeat: () => [own],
    }[kind];
    result.splice(place, 1, ...(inPlace?.() ?? []));
    if (kind === 'move' || kind === 'repeat') result.splice(to % (result.length + 1), 0, own);
  }
  return result;
}

test('a rejection undoes that change alone, whole or not at all, and loses no older or later word', () => {
  const count = { trials: 0, refusals: 0, losses: 0, partial: 0 };
  const numRuns = Number(process.env.MEMOSCOPE_TRIALS ?? 1000);
  for (const [change, later] of fc.sample(fc.tuple(freeEdit, fc.array(freeEdit, { maxLength: 2 })), {
    seed: 19,
    numRuns,
  })) {
    // Every word is new, so each tells which edit wrote it.
    let made = 100;
    const word = () => `w${made++}`;
    const first = Array.from({ length: 6 }, () => `- ${word()} ${word()} ${word()} ${word()}`);
    const written = freelyEdited(first, change, word);
    const present = later.reduce((lines, steps) => freelyEdited(lines, steps, word), written);
    const [before, after, now] = [first, written, present].map((lines) => `# Title\n${lines.join('\n')}\n`);
    const { text } = takeBack(before, after, hunksOf(before, after, 'text'), now);
    count.trials += 1;
    if (after === now) expect(text).toBe(before);
    if (text === undefined) {
      count.refusals += 1;
      continue;
    }
    const [old, changed, current, result] = [before, after, now, text].map((each) => new Set(each.match(/w\d+/g)));
    // A later edit that copied a line of the change made those words its own.
    const wasCopied = later.flat().some(({ kind }) => kind === 'repeat');
    for (const each of new Set([...old, ...changed, ...current])) {
      const isOfChange = old.has(each) !== changed.has(each);
      const belongs = isOfChange ? old.has(each) : current.has(each);
      if (belongs && !result.has(each)) count.losses += 1;
      if (!belongs && result.has(each) && !wasCopied) count.partial += 1;
    }
  }
  if (process.env.MEMOSCOPE_TRIALS) console.info(count);
  expect(count).toMatchObject({ losses: 0, partial: 0 });
  expect(count.refusals).toBeLessThan(count.trials / 3);
}, 60_000);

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
