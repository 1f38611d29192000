import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareRemote, machineOn } from '../support/machines';
import { linked, note } from '../support/memory';

/** MEMOSCOPE_SEEDS asks for a longer run. */
const SEEDS = Array.from({ length: Number(process.env.MEMOSCOPE_SEEDS ?? 2) }, (_, at) => at + 1);
const STEPS = 60;

const marksIn = (text: string) => text.match(/m\d+q/g) ?? [];

test.each(SEEDS)(
  'three machines that edit and sync in any order end equal, with no line lost: seed %i',
  async (seed) => {
    const numbers = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 10 * STEPS });
    const pick = (items) => items[numbers.pop() % items.length];
    const { url } = bareRemote();
    const files = linked({ tabs: 'Tabs m1q', 배포: '배포 m2q', db: 'Ask m3q' });
    const machines = [machineOn(url, 'one', { files }), machineOn(url, 'two'), machineOn(url, 'three')];
    // Every line has a mark of its own. A line is owed until somebody who could see it rewords or deletes it.
    const owed = new Set(['m1q', 'm2q', 'm3q']);
    let count = 3;
    const mark = () => {
      owed.add(`m${++count}q`);
      return `m${count}q`;
    };
    const forgive = (text) => marksIn(text).map((each) => owed.delete(each));

    async function sync(machine) {
      const { conflicts } = await machine.sync({ answers: { [machine.inMemory('')]: 'delete' } });
      for (const { path } of conflicts) {
        const { version, merged } = (await machine.client().get('sync/conflict', { path })).body;
        await machine.post('sync/settle', { path, version, text: merged.both });
      }
    }
    const add = (machine) => {
      const name = `${pick(['note', '메모', 'メモ'])}${count}`;
      machine.put(`${name}.md`, note(name, `Fact ${mark()}`));
      machine.change('MEMORY.md', (text) => `${text}- [${name}](${name}.md) — about ${name}\n`);
    };
    const edits = [
      (machine, name) => machine.change(name, (text) => `${text}Added ${mark()}\n`),
      (machine, name) =>
        machine.change(name, (text) => {
          const old = pick(marksIn(text));
          forgive(old);
          return text.replace(old, mark());
        }),
      (machine) => machine.change('MEMORY.md', (text) => `${text}- Rule ${mark()}\n`),
      (machine, name) => machine.apply({ kind: 'rename', path: machine.inMemory(name), name: `renamed${++count}` }),
      (machine, name) => machine.apply({ kind: 'archive', files: [{ path: machine.inMemory(name) }] }),
      (machine, name) => {
        forgive(machine.text(name));
        return machine.apply({ kind: 'remove', path: machine.inMemory(name) });
      },
    ];

    for (const machine of machines) await sync(machine);
    for (let step = 0; step < STEPS; step++) {
      const machine = pick(machines);
      const name = pick(machine.names().filter((each) => each !== 'MEMORY.md' && !each.startsWith('archive/')));
      await (name ? pick([sync, sync, sync, sync, add, add, edits[0], edits[1], ...edits]) : add)(machine, name);
    }
    for (const machine of [...machines, ...machines, ...machines]) await sync(machine);

    const [first, ...others] = machines.map((machine) => machine.memory());
    expect(others).toEqual([first, first]);
    const all = Object.values(first).join('\n');
    expect([...owed].filter((each) => !all.includes(each))).toEqual([]);
    expect(all).not.toMatch(/^(?:<{7}|>{7})/m);
    const live = Object.keys(first).filter((name) => name !== 'MEMORY.md' && !name.startsWith('archive/'));
    expect(live.filter((name) => !decodeURI(first['MEMORY.md']).includes(`(${name})`))).toEqual([]);
    expect(fs.readdirSync(machines[0].inMemory('')).filter((name) => name.startsWith('.'))).toEqual([]);
  },
);
