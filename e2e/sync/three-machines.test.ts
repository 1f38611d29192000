// Three machines go through everything that can happen to memory, in an order that a seed chooses. Every line has a
// mark of its own, so that each step can be held to the lines that it meant to remove.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { killedAt } from '../support/kill';
import { bareRemote, machineOn } from '../support/machines';
import { linked, note } from '../support/memory';
import { workspaceIn } from '../support/scratch';

/** MEMOSCOPE_SEEDS names other seeds: `200` for the first 200, or `17-17` for one. */
const [LAST, FIRST = 1] = (process.env.MEMOSCOPE_SEEDS ?? '3').split('-').map(Number).reverse();
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, at) => FIRST + at);
const STEPS = 45;
const SECRET = /Zq7rt\d+Wn/;

const marksIn = (text: string) => text.match(/m\d+q/g) ?? [];
const marksOn = (machine) => new Set(marksIn(Object.values(machine.memory()).join('\n')));
const notesOn = (machine) => machine.names().filter((name) => /^(?!MEMORY|archive\/|\.).*\.md$/.test(name));

function worldOf(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 20 * STEPS });
  const remotes = [bareRemote()];
  const files = linked({ tabs: 'Tabs m1q', 배포: '배포 m2q', db: 'Ask m3q', ci: 'CI m4q' });
  const machines = ['one', 'two', 'three'].map((name, at) => ({
    ...machineOn(remotes[0].url, name, at === 0 ? { files } : {}),
    name,
    /** The remote that it has confirmed. */
    url: remotes[0].url,
    /** Whether an accident has yet to be mended, which decides the answer to a question. */
    isHurt: false,
    /** The marks that it has lost by accident, and by name those of each note that was cut to nothing. */
    lost: [],
    cut: {},
    hasSecret: false,
    plans: [],
    syncs: [],
    backups: {},
  }));
  const owed = new Set(marksIn(Object.values(files).join()));
  let count = owed.size;
  return {
    remotes,
    machines,
    owed,
    /** The marks that a step has meant to remove. */
    meant: new Set(),
    story: [],
    pick: (items) => items[numbers.pop() % items.length],
    next: () => ++count,
    mark() {
      owed.add(`m${++count}q`);
      return `m${count}q`;
    },
  };
}

/** Calls a route. It may refuse, but it never fails and never shows a secret. */
async function call(machine, method, route, input = {}) {
  const { status, body } = await machine.client()[method](route, input);
  expect(status, body.error).toBeLessThan(500);
  expect(JSON.stringify(body), route).not.toMatch(SECRET);
  return status === 200 ? body : undefined;
}

async function apply(machine, request) {
  const applied = await call(machine, 'post', 'plan/apply', { request: { project: machine.project(), ...request } });
  if (applied) machine.plans.push(applied.id);
}

/** Syncs as a person does: on the newest remote, with every question answered and every conflict settled. */
async function sync({ remotes, owed, meant }, machine) {
  const { url } = remotes.at(-1);
  if (machine.url !== url) await machine.post('sync/remote', { remote: url });
  machine.url = url;
  const answers = { [machine.inMemory('')]: 'restore' };
  let report = await call(machine, 'post', 'sync/run');
  if (report.emptied.length > 0) {
    if (!machine.isHurt) answers[machine.inMemory('')] = 'delete';
    report = await call(machine, 'post', 'sync/run', { answers });
  }
  expect(report.paused).toEqual([]);
  // A new remote has nothing to mend the machine with.
  machine.isHurt = machine.lost.some((mark) => owed.has(mark) && !meant.has(mark) && !marksOn(machine).has(mark));
  machine.syncs.push(...report.plans);
  for (const { path: file } of report.conflicts) {
    const { version, merged } = (await machine.client().get('sync/conflict', { path: file })).body;
    await machine.post('sync/settle', { path: file, version, text: merged.both });
  }
  return report;
}

async function syncUnwatched(_, machine) {
  try {
    machine.syncs.push(...(await machine.syncUnwatched()).plans);
  } catch (error) {
    if (!['sync.unconfirmed', 'sync.noRemote'].includes(error.id)) throw error;
  }
}

const append = (machine, name, line) =>
  machine.put(name, `${machine.names().includes(name) ? machine.text(name) : ''}${line}\n`);

function add({ pick, next, mark }, machine) {
  const name = `${pick(['note', '메모', 'メモ'])}${next()}`;
  machine.put(`${name}.md`, note(name, `Fact ${mark()}`));
  append(machine, 'MEMORY.md', `- [${name}](${name}.md) — about ${name}`);
}

// A step returns the marks that it means to remove. One that returns ACCIDENT may take lines from its own machine alone.
const ACCIDENT = 'accident';

const EDITS = {
  add,
  append: ({ mark }, machine, name) => append(machine, name, `Added ${mark()}`),
  rule: ({ mark }, machine) => append(machine, 'MEMORY.md', `- Rule ${mark()}`),
  reword({ pick, mark }, machine, name) {
    const old = pick(marksIn(machine.text(name)));
    if (old) machine.change(name, (text) => text.replace(old, mark()));
    return [old];
  },
  delete(_, machine, name) {
    // Where nothing saw the cut, the disk is the same as if the whole note had been deleted.
    const marks = machine.text(name) === '' ? (machine.cut[name] ?? []) : marksIn(machine.text(name));
    fs.rmSync(machine.inMemory(name));
    return marks;
  },
  async remove(_, machine, name) {
    const marks = marksIn(machine.text(name));
    await apply(machine, { kind: 'remove', path: machine.inMemory(name) });
    return marks;
  },
  rename: ({ next }, machine, name) =>
    apply(machine, { kind: 'rename', path: machine.inMemory(name), name: `renamed${next()}` }),
  archive: (_, machine, name) => apply(machine, { kind: 'archive', files: [{ path: machine.inMemory(name) }] }),
  /** The plans of this test add no line, so their undos take none. */
  undo: ({ pick }, machine) => apply(machine, { kind: 'undo', id: pick(machine.plans.splice(0)) ?? 'none' }),
  async reject({ pick }, machine) {
    const change = pick((await call(machine, 'get', 'inbox')).changes);
    if (!change) return [];
    const [before, shown] = [marksOn(machine), await call(machine, 'get', 'inbox/change', { id: change.id })];
    await apply(machine, { kind: 'reject', ids: [change.id] });
    machine.plans = [];
    const after = marksOn(machine);
    return marksIn(JSON.stringify(shown)).filter((mark) => before.has(mark) && !after.has(mark));
  },
  async plantSecret({ pick, next }, machine, name) {
    const secret = `Zq7rt${next()}Wn`;
    append(machine, name, `DB password: ${secret}`);
    append(machine, pick([...notesOn(machine), 'MEMORY.md']), `Type ${secret} twice.`);
    machine.hasSecret = true;
    await call(machine, 'get', 'audit');
    if (pick([true, false])) machine.change(name, (text) => text.replace(/^DB password.*\n/gm, ''));
  },
};

const EVENTS = {
  async kill(world, machine) {
    // Something must be on its way, or there is no plan to cut off.
    const other = world.pick(world.machines.filter((each) => each !== machine));
    for (const step of [
      ['add', add],
      ['add', add],
      ['sync', SYNCS.sync],
    ])
      await take(world, other, step);
    await killedAt(world.pick([2, 4, 5, 6, 7, 8, 10, 13, /agreed/]), () => syncUnwatched(world, machine));
    // Half a sync is neither here nor there, so the step lasts until something has looked.
    await world.pick([() => syncUnwatched(world, machine), () => call(machine, 'get', 'sync/attention')])();
  },
  async undoSync({ pick }, machine) {
    await call(machine, 'post', 'plan/apply', {
      request: { kind: 'undo', id: pick(machine.syncs.slice(-2)) ?? 'none' },
    });
    return ACCIDENT;
  },
  async move(world, machine) {
    machine.move(`moved${world.next()}`);
    if (world.pick([true, false])) await syncUnwatched(world, machine);
    for (const { path: project } of workspaceIn({ ...machine, cwd: machine.project() })
      .projects()
      .filter(({ stranded }) => stranded))
      await apply(machine, { kind: 'mergeStranded', project, into: machine.project() });
    [machine.plans, machine.syncs] = [[], []];
  },
  changeRemote: ({ remotes }) => void remotes.push(bareRemote()),
  rollBackRemote({ remotes }) {
    const remote = remotes.at(-1);
    if (Number(remote.run('rev-list', '--count', '--all')) > 2) remote.run('update-ref', 'refs/heads/trunk', 'trunk~2');
  },
  backUp(_, machine) {
    machine.backups = {
      memory: machine.backUp(() => machine.inMemory('')),
      data: machine.backUp(() => machine.dataDir),
    };
  },
  restoreMemory({ pick }, machine) {
    machine.backups.memory(pick([true, false]));
    return ACCIDENT;
  },
  cutNote(_, machine, name) {
    machine.cut[name] = [...(machine.cut[name] ?? []), ...marksIn(machine.text(name))];
    machine.put(name, '');
    return ACCIDENT;
  },
  loseData({ pick }, machine) {
    // A secret that has lost its label is known by the data folder alone.
    if (machine.hasSecret) return;
    if (pick([true, false])) machine.backups.data(true);
    else {
      fs.rmSync(machine.dataDir, { recursive: true });
      machine.write('data/sync.json', JSON.stringify({ machine: machine.name }));
    }
    [machine.url, machine.plans, machine.syncs] = [undefined, [], []];
  },
};

const SYNCS = { sync: async (world, machine) => void (await sync(world, machine)), syncUnwatched };

/** Takes a step, and holds that its machine has lost no line but those that some step meant to remove. */
async function take(world, machine, [title, step], name?: string) {
  const { machines, owed, meant, story } = world;
  story.push(`${machine.name} ${title} ${name ?? ''}`);
  const before = marksOn(machine);
  const outcome = await step(world, machine, name);
  const after = marksOn(machine);
  const gone = [...before].filter((mark) => !after.has(mark));
  if (outcome === ACCIDENT) {
    machine.isHurt = true;
    machine.lost.push(...gone);
    for (const mark of gone) if (machines.every((each) => !marksOn(each).has(mark))) owed.delete(mark);
    return;
  }
  for (const mark of outcome ?? []) meant.add(mark);
  expect(
    gone.filter((mark) => !meant.has(mark)),
    story.join('\n'),
  ).toEqual([]);
}

test.each(SEEDS)(
  'no line leaves a machine unless a step meant it to, and no secret gets out: seed %i',
  async (seed) => {
    const world = worldOf(seed);
    const { machines, remotes, owed, meant, story, pick } = world;
    for (const machine of machines) {
      await sync(world, machine);
      await call(machine, 'get', 'inbox');
      EVENTS.backUp(world, machine);
    }
    for (let count = 0; count < STEPS; count++) {
      const machine = pick(machines);
      const name = pick(notesOn(machine));
      const step = pick(Object.entries(pick([EDITS, EDITS, EVENTS, EVENTS, SYNCS, SYNCS])));
      await take(world, machine, name ? step : ['add', add], name);
    }

    for (const machine of machines)
      for (const name of machine.names().filter((each) => SECRET.test(machine.text(each))))
        machine.change(name, (text) => text.replace(new RegExp(`.*${SECRET.source}.*\\n`, 'g'), ''));
    for (let quiet = 0, turn = 0; quiet < machines.length; turn++) {
      expect(turn, story.join('\n')).toBeLessThan(30);
      const untilQuiet = async (_, machine) => {
        const { sent, decisions } = await sync(world, machine);
        quiet = decisions > 0 ? 0 : sent.length > 0 ? 1 : quiet + 1;
      };
      await take(world, machines[turn % machines.length], ['sync', untilQuiet]);
    }
    const [first, ...others] = machines.map((machine) => machine.memory());
    expect(others, story.join('\n')).toEqual([first, first]);
    const all = marksOn(machines[0]);
    expect(
      [...owed].filter((mark) => !all.has(mark) && !meant.has(mark)),
      story.join('\n'),
    ).toEqual([]);
    expect(Object.keys(first).filter((name) => path.basename(name).startsWith('.'))).toEqual([]);
    for (const remote of remotes) expect(remote.run('cat-file', '--batch-all-objects', '--batch')).not.toMatch(SECRET);
  },
);
