// Requests for every planner, on the generated folders.

import type { PlanKind } from '@/lib/edits/planners';
import { MEMORY } from '../support/layout';
import { lines } from '../support/memory';
import type { editing } from '../support/plans';
import { type generate, OTHER_MEMORY } from './folders';

type World = ReturnType<typeof editing> & ReturnType<typeof generate>;

interface Trial {
  /** The lines that may be left only in the history: index entries, or any. By default, none. */
  drops?: 'entries' | 'any';
  /** It may first change the folders, to set the scene. */
  requests(world: World): object[] | Promise<object[]>;
}

const aNote = ({ inMemory, pick, notes }: World) => inMemory(pick(notes));
const INSTRUCTIONS = [
  'app/docs/style.md',
  'app/docs/깊은/more.md',
  'app/docs/api.md',
  'app/.claude/rules/ts.md',
  'home/.claude/voice.md',
];
const PROMOTED = [
  'CLAUDE.md',
  'CLAUDE.local.md',
  '~/.claude/CLAUDE.md',
  '.claude/rules/ts.md',
  '.claude/rules/깊은/raised.md',
  '.claude/skills/raised/SKILL.md',
];
const anInstruction = ({ at, pick }: World) => at(pick(INSTRUCTIONS));

async function saving(world: World, name: string, change: (text: string) => string) {
  const { text, hash } = await world.source(name);
  return { path: world.at(name), base: hash, text: change(text) };
}

function keptInRepository(world: World) {
  world.git('app', ['init', '-q']);
  world.outside('app/.claude/memory/MEMORY.md', '- [team](team.md) — e900001q\n');
  world.outside('app/.claude/memory/team.md', 'Ask the team b900002q\n');
  world.workspace.touched([world.at('app/.git')]);
  return world.at('app/.claude/memory');
}

export const TRIALS: Record<PlanKind, Trial> = {
  save: {
    drops: 'any',
    requests: async (world) => [
      await saving(world, `${MEMORY}/MEMORY.md`, (text) => `- One\n- Two\n${text}`),
      await saving(world, 'app/CLAUDE.md', (text) => text.replace('@docs/style', '@docs/stile')),
      await saving(world, 'app/.claude/rules/ts.md', (text) => text.replace('paths', 'path')),
    ],
  },
  createInstructions: { requests: () => [{ place: 'local', text: '@docs/api.md' }] },
  createRule: { requests: () => [{ name: '규칙', patterns: ['src/*.ts'], text: 'Tabs.' }] },
  createMemory: { requests: () => [{ name: '새 메모', description: 'New', type: 'feedback', text: 'Text.' }] },
  rename: {
    requests: (world) => [
      { path: aNote(world), name: world.pick(['새 이름', 'deep/新しい', 'plain']) },
      { path: world.inMemory('deploy.md'), name: 'Deploy' },
      { path: anInstruction(world), name: world.pick(['새 이름', 'plain']) },
    ],
  },
  archive: {
    drops: 'entries',
    requests: (world) => [
      { files: [{ path: aNote(world) }, { path: aNote(world) }] },
      { files: [{ path: anInstruction(world) }] },
    ],
  },
  unarchive: { requests: (world) => [{ path: world.inMemory('archive/retired.md') }] },
  remove: { drops: 'any', requests: (world) => [{ path: aNote(world) }, { path: anInstruction(world) }] },
  tidy: {
    drops: 'entries',
    requests(world) {
      const { pick } = world;
      const steps = (...makers: ((take: (count: number) => string[]) => object)[]) => {
        // An imported note can only be archived.
        const left = world.notes.filter((name) => name !== 'deploy.md');
        const take = (count: number) =>
          Array.from({ length: count }, () => left.splice(left.indexOf(pick(left)), 1)[0]);
        return { steps: makers.map((make) => make(take)) };
      };
      const intoOne = (take) => {
        const notes = take(2);
        return { action: 'merge', notes, to: notes[1] };
      };
      return [
        steps((take) => ({ action: 'promote', notes: take(2), to: pick(PROMOTED) })),
        steps(
          (take) => ({ action: 'merge', notes: take(2), to: pick(['합친 메모.md', 'deep/joined.md']) }),
          (take) => ({ action: 'promote', notes: take(1), to: '.claude/rules/new.md', paths: ['src/**'] }),
          (take) => ({ action: 'archive', notes: take(1) }),
        ),
        steps(
          intoOne,
          (take) => ({ action: 'promote', notes: take(1), to: 'CLAUDE.md', form: 'line' }),
          (take) => ({
            action: 'promote',
            notes: take(1),
            to: pick(PROMOTED),
            text: 'Ask @~/diary.md and [[deploy]].',
          }),
        ),
      ];
    },
  },
  move: { requests: (world) => [{ path: aNote(world), into: world.at('other') }] },
  setSwitch: { requests: ({ pick }) => [{ scope: pick(['user', 'local']), key: 'autoMemoryEnabled', value: false }] },
  setMemoryDirectory: {
    requests: ({ pick }) => [true, false].map((merge) => ({ scope: pick(['user', 'local']), value: '~/all', merge })),
  },
  setExcluded: {
    requests: ({ at, pick }) => [{ scope: 'local', path: at(pick(['app/CLAUDE.md', 'app/.claude/rules/ts.md'])) }],
  },
  repairIndex: {
    async requests(world) {
      const notes = lines(190, (at) => `- The queue has a worker b${at}00000q`);
      const isShort = world.readMemory('MEMORY.md').length < 5000;
      if (isShort) await world.save(`${MEMORY}/MEMORY.md`, (text) => `${text}\n\n## Queue\n${notes}`);
      return [{ index: world.inMemory('MEMORY.md') }];
    },
  },
  connect: { requests: () => [{}] },
  disconnect: {
    async requests(world) {
      await world.apply({ kind: 'connect' });
      return [{}];
    },
  },
  repairFindings: {
    async requests({ get, project }) {
      const { findings } = (await get('audit', { project })).body;
      return ['orphan-memory', 'dead-index-link'].map((rule) => ({
        ids: findings.filter((each) => each.rule === rule).map(({ id }) => id),
      }));
    },
  },
  correct: { drops: 'entries', requests: (world) => [{ path: aNote(world), text: 'No longer so.' }] },
  mergeStranded: { requests: ({ at, project }) => [{ project: at('gone'), into: project }] },
  copyFromClone: { requests: ({ at, project }) => [{ project: at('other'), into: project }] },
  copyFromRepository: { requests: (world) => [{ folder: keptInRepository(world) }] },
  useRepositoryMemory: {
    requests: (world) => [true, false].map((bringAlong) => ({ folder: keptInRepository(world), bringAlong })),
  },
  liftNotes: {
    drops: 'entries',
    requests: (world) => [
      { groups: [[{ path: aNote(world) }, { project: world.at('other'), path: world.at(`${OTHER_MEMORY}/다른.md`) }]] },
    ],
  },
  separateMemory: { requests: () => [{}] },
  mergeNotes: {
    drops: 'entries',
    async requests(world) {
      // Some notes are reached only through the one that goes, so the merged text links them.
      const links = world.notes.map((name) => `[[${name.replace('.md', '')}]]`).join(' ');
      const { path: keep, ...rest } = await saving(world, `${MEMORY}/orphan.md`, (text) => `${text}\nSee ${links}\n`);
      return [{ keep, drop: world.inMemory(world.pick(world.notes.slice(1, -1))), ...rest }];
    },
  },
  moveSection: {
    requests: ({ at }) => [{ path: at('app/CLAUDE.md'), line: 4, name: 'deep/style', patterns: ['src/*.ts'] }],
  },
  undo: {
    drops: 'any',
    async requests(world) {
      const steps = [{ action: 'promote', notes: [aNote(world)], to: '~/.claude/CLAUDE.md' }];
      return [{ id: (await world.apply({ kind: 'tidy', steps })).id }];
    },
  },
  restoreSnapshot: {
    drops: 'any',
    async requests(world) {
      const { id } = (await world.post('snapshots/take', { name: 'all' })).body;
      await world.apply({ kind: 'createMemory', name: 'later', description: '', type: 'user', text: '' });
      await world.save('app/CLAUDE.md', (text) => `${text}\n@docs/api.md\n`);
      return [{ snapshot: id }];
    },
  },
  restoreVersions: {
    async requests(world) {
      await world.apply({ kind: 'remove', path: aNote(world) });
      return [{ files: (await world.get('history/deleted')).body.files.slice(0, 1) }];
    },
  },
};
