import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { projectAges } from '@/lib/audit/project-ages';
import { planFor, planners } from '@/lib/edits/planners';
import { repairPlanners } from '@/lib/edits/repairs/planners';
import { applyPlan } from '@/lib/plans/apply';
import { effectOf } from '@/lib/plans/effect';
import { bytesIn } from '../support/memory';
import { editing } from '../support/plans';
import { generate } from './folders';
import { filesBelow, marksIn, observe } from './oracle';
import { TRIALS } from './requests';

/** MEMOSCOPE_SEEDS asks for a longer run. */
const SEEDS = Array.from({ length: Number(process.env.MEMOSCOPE_SEEDS ?? 2) }, (_, at) => at + 1);
const DAY = 86_400_000;
const PROJECTS = ['app', 'other'];

function worldOf(seed: number) {
  const generated = generate(seed);
  const world = { ...editing(generated.layout), ...generated };
  // Each file is old, and has an age of its own.
  for (const [at, file] of filesBelow(world.root).entries())
    fs.utimesSync(file, new Date(), new Date(Date.now() - (100 + at) * DAY));
  return world;
}

const sorted = (items: string[]) => [...new Set(items)].sort();
const without = (items: string[], others: string[]) => sorted(items.filter((each) => !others.includes(each)));
/** A line without its links, imports and names of files. */
const wordsOf = (line: string) => line.replace(/\[[^\]]*\]\([^)]*\)|\[\[.*?\]\]|`[^`]*`|@(?:\\ |\S)+/g, '');

/** Applies a plan, and compares its preview with what the oracle then finds. */
async function check(world: ReturnType<typeof worldOf>, request, drops?: string) {
  const { workspace, root, at } = world;
  const label = JSON.stringify(request).replaceAll(root, '').slice(0, 300);
  const look = () => PROJECTS.map((name) => observe(root, name));
  const marks = () => marksIn(['home', ...PROJECTS, 'data/archive'].map(at));
  const [before, marksBefore] = [look(), marks()];
  const plan = await planFor(workspace, { project: world.project, ...request });
  const effect = await effectOf(workspace, plan);
  const { id } = await applyPlan(workspace, plan);
  const [after, marksAfter] = [look(), marks()];
  // A plan without an effect claims to change nothing that Claude gets.
  const { lines = [], relinked = [], scopes = [], links = [], imports = [], projects = [] } = effect?.losses ?? {};

  const movedTo = (file: string) => plan.operations.find(({ movedFrom }) => movedFrom === file)?.path ?? file;
  const started = after.flatMap((each, n) => without(each.loaded, before[n].loaded.map(movedTo)));
  const announced = (effect?.losses.started ?? []).filter(({ role }) => role !== 'index').map(({ path }) => path);
  expect(sorted(announced), label).toEqual(sorted(started));
  expect(started, label).not.toContain(at('home/diary.md'));

  const written = new Set(plan.operations.map(({ path }) => path));
  for (const { file, age } of await projectAges(workspace, workspace.project(world.project)))
    if (written.has(file.path))
      expect(Math.abs(fs.statSync(file.path).mtimeMs - age.since), `${label} ${file.path}`).toBeLessThan(60_000);

  const texts = ({ lines: some }) => some.map(({ text }) => text);
  const gone = before.flatMap((each, n) => without(texts(each), texts(after[n])));
  const isStillThere = (text: string) =>
    after.every((each, n) => !texts(before[n]).includes(text) || texts(each).includes(text));
  const named = [...lines, ...[...relinked, ...scopes].map((each) => each.before)].map(({ text }) => text);
  expect(sorted(named.filter((text) => !isStillThere(text))), label).toEqual(sorted(gone));
  // A line that the preview calls lost has at least one copy fewer.
  const copies = (side, text: string) => side.flatMap(texts).filter((each) => each === text).length;
  for (const { text } of lines) expect(copies(after, text), `${label} ${text}`).toBeLessThan(copies(before, text));
  for (const each of relinked) expect(wordsOf(each.after.text), label).toBe(wordsOf(each.before.text));

  const scopeOf = (side, text: string) => side.lines.find((each) => wordsOf(each.text) === wordsOf(text))?.scope;
  const isMarked = (text: string) => /\d+q/.test(text);
  const rescoped = before.flatMap((side, n) =>
    texts(side).filter((text) => isMarked(text) && ![undefined, scopeOf(side, text)].includes(scopeOf(after[n], text))),
  );
  expect(sorted(scopes.map((each) => each.before.text).filter(isMarked)), label).toEqual(sorted(rescoped));

  const fresh = (key: 'deadLinks' | 'deadImports') =>
    without(
      after.flatMap((each) => each[key]),
      before.flatMap((each) => each[key]),
    );
  const isChecked = ({ style, from, target }) =>
    style.endsWith('link') && target !== 'missing.md' && !from.path.includes('/archive/');
  expect(sorted(links.filter(isChecked).map(({ from, target }) => `${from.path} ${target}`)), label).toEqual(
    fresh('deadLinks'),
  );
  expect(sorted(imports.map(({ from }) => from.path)), label).toEqual(fresh('deadImports'));
  if (JSON.stringify(before[1].lines) !== JSON.stringify(after[1].lines))
    expect(
      [effect?.project, ...projects.map(({ project }) => project)].map((each) => each?.name),
      label,
    ).toContain('other');

  if (request.kind in repairPlanners || ['rename', 'tidy'].includes(request.kind)) {
    const unscoped = rescoped.filter((text) => scopeOf(after[0], text) === 'start');
    expect([fresh('deadLinks'), fresh('deadImports'), unscoped], label).toEqual([[], [], []]);
  }
  const dropped = [...marksBefore].filter((mark) => !marksAfter.has(mark));
  expect(
    dropped.filter((mark) => drops !== 'any' && !(drops === 'entries' && mark.startsWith('e'))),
    label,
  ).toEqual([]);
  if (dropped.length > 0) expect(without(dropped, [...marksIn([at('data/objects')])]), label).toEqual([]);
  return id;
}

test('every planner has requests to try', () => {
  expect(Object.keys(TRIALS).sort()).toEqual(Object.keys(planners).sort());
});

describe.each(SEEDS)('seed %i', (seed) => {
  test.each(Object.entries(TRIALS))(
    '%s loses just what its preview says, and so does its undo',
    async (kind, trial) => {
      const world = worldOf(seed);
      for (const request of await trial.requests(world)) {
        const bytes = bytesIn(world);
        const id = await check(world, { kind, ...request }, trial.drops);
        await check(world, { kind: 'undo', id }, 'any');
        expect(bytesIn(world)).toEqual(bytes);
      }
    },
  );

  test('archiving and bringing back changes nothing: each note alone, several at once, and one after another', async () => {
    const world = worldOf(seed);
    const bytes = bytesIn(world);
    const some = () => [...new Set([1, 2, 3, 4].map(() => world.pick(world.notes)))];
    const rounds = [
      ...world.notes.map((name) => [[name]]),
      [some()],
      [world.notes],
      some().map((name) => [name]),
      some().map((name) => [name]),
    ];
    for (const batches of rounds) {
      for (const names of batches)
        await world.apply({ kind: 'archive', files: names.map((name) => ({ path: world.inMemory(name) })) });
      const order = world.pick([batches.flat(), batches.flat().reverse()]);
      for (const name of order) await world.apply({ kind: 'unarchive', path: world.inMemory(`archive/${name}`) });
      expect(bytesIn(world), `${JSON.stringify(batches)} ${order}`).toEqual(bytes);
    }
  });
});
