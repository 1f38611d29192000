import * as z from 'zod';
import { firstNames } from '../../../base/first-names';
import { listInput, pathInput } from '../../../base/inputs';
import { Refusal } from '../../../base/refusal';
import { appendBlock, eolOf } from '../../../document/edit/text-edits';
import { sizeOf } from '../../../document/index-file/parts';
import { withLineFeeds } from '../../../document/lines';
import { overviewOf } from '../../../inventory/overview';
import { readIndex } from '../../../loader/auto-memory';
import { cutIndexText } from '../../../loader/index-cut';
import { diskAfter } from '../../../plans/effect';
import { planner } from '../../../plans/plan';
import { type MemoryFolder, readMemoryFolder } from '../../../projects/memory-folder';
import { fieldsOfNote, targetsByLine } from '../../../projects/notes';
import type { Survey } from '../../../projects/survey';
import type { Workspace } from '../../../workspace/workspace';
import type { ChangeSet } from '../../steps/change-set';
import { assertInFolder, assertUnlocked } from '../../steps/locks';
import { beginPlan } from '../../steps/target';
import { excerpt, topicFileText } from './render';
import { GOALS, type ShrinkInput, type Shrunk, shrinkIndex } from './shrink';

/** The newest third of a folder's notes count as recent. */
const RECENT_SHARE = 1 / 3;
const MAX_NAMED = 20;

/** An index, as part of a plan that is being made. */
export interface IndexInPlan {
  changes: ChangeSet;
  workspace: Workspace;
  survey: Survey;
  folder: MemoryFolder;
}

type Options = Pick<ShrinkInput, 'choices' | 'only'>;

/** Works out the repair of an index as `changes` leave it so far. */
export async function shrinkFolder(target: IndexInPlan, options: Options = {}): Promise<Shrunk> {
  const { changes, workspace, survey } = target;
  const { folder: path, index } = target.folder;
  const disk = diskAfter(workspace.disk, changes.done().operations, workspace.now());
  const location = { folder: path, index: readIndex(disk, path, undefined, index.agent) };
  const folder = readMemoryFolder(disk, workspace.machine.home, location, survey.tree.markdownAtTop);
  const { items } = await overviewOf(workspace, survey.project);
  const scores = new Map(items.map(({ file, rating }) => [file.path, rating.score]));
  const dated = items.flatMap(({ file, age: { since } }) =>
    file.role === 'topic' && since ? { path: file.path, since } : [],
  );
  const newest = dated.sort((a, b) => b.since - a.since).slice(0, dated.length * RECENT_SHARE);
  const recent = new Set(newest.map((each) => each.path));
  const notes = new Map(folder.topics.map((note) => [note.name, note]));
  return shrinkIndex({
    source: changes.text(folder.index.path) ?? '',
    agent: folder.index.agent,
    targets: targetsByLine(folder),
    standingOf(name) {
      const note = notes.get(name);
      const type = (note && fieldsOfNote(note).type) ?? disk.path.basename(name);
      return {
        staleness: scores.get(note?.path ?? '') ?? 0,
        isPersonal: /^(?:feedback|user)(?![a-z])/.test(type),
        isRecent: recent.has(note?.path ?? ''),
      };
    },
    isTaken: (name) => changes.isTaken(disk.path.join(path, name)),
    secrets: workspace.secrets.get(),
    ...options,
  });
}

/** Adds the index repair to the plan. */
export async function repairIndexIn(target: IndexInPlan, options?: Options): Promise<Shrunk> {
  const { changes, workspace, folder } = target;
  const { index } = folder;
  assertUnlocked(workspace, index);
  const shrunk = await shrinkFolder(target, options);
  const { text, files, meter } = shrunk;
  for (const file of files) {
    const { kind, name, passages } = file;
    const path = workspace.disk.path.join(folder.folder, name);
    assertInFolder(workspace.disk, folder, path);
    const old = changes.text(path);
    if (old !== undefined) changes.write(path, appendBlock(old, excerpt(passages)), { keepsDate: true });
    else
      changes.write(path, topicFileText(file).replaceAll('\n', eolOf(withLineFeeds(text))), { datesFrom: index.path });
    if (kind === 'sub-index') changes.note('repairNote.subIndex', { count: sizeOf(passages).lines, name });
    if (kind === 'long') changes.note('repairNote.shortened', { count: passages.length, name });
  }
  if (files.length > 0) changes.write(index.path, text, { keepsDate: true });
  if (options?.only || meter.fill <= GOALS[0]) return shrunk;
  if (!meter.cut) changes.note('repairNote.stillFull');
  else changes.note(options?.choices?.size ? 'repairNote.stillCut' : 'repairNote.onlyRules');
  return shrunk;
}

/** Repairs the index too where a plan's new lines would leave it cut. */
export async function makeRoom(changes: ChangeSet, workspace: Workspace, survey: Survey): Promise<void> {
  const written = new Map(changes.done().operations.map(({ path, content }) => [path, content]));
  for (const folder of survey.folders) {
    const text = written.get(folder.index.path);
    const lost = typeof text === 'string' ? (cutIndexText(text, folder.index.agent).meter.cut?.lostLines ?? 0) : 0;
    if (lost <= (folder.index.meter?.cut?.lostLines ?? 0)) continue;
    changes.dropNote('planNote.indexFull');
    changes.note('repairNote.madeRoom');
    await repairIndexIn({ changes, workspace, survey, folder });
  }
}

/** Warns of stale notes whose entries come back from past the cut: Claude would start to believe them again. */
async function noteStaleReturns(target: IndexInPlan, { files, meter }: Shrunk): Promise<void> {
  const { changes, workspace, survey, folder } = target;
  if (files.length === 0 || meter.cut) return;
  const { items } = await overviewOf(workspace, survey.project);
  const stale = new Set(
    items.flatMap(({ file, rating }) => (['stale', 'check'].includes(rating.band) ? file.path : [])),
  );
  // An entry that goes to a sub-index is no more in view than it was.
  const moved = files.flatMap(({ kind, passages }) => (kind === 'long' ? [] : passages));
  const away = new Set(moved.flatMap(({ targets }) => targets));
  const names = folder.topics
    .filter(({ reach, path, name }) => reach === 'past-cut' && !away.has(name) && stale.has(path))
    .map(({ name }) => name);
  if (names.length === 0) return;
  changes.note('repairNote.staleReturns', { count: names.length, names: firstNames(names, MAX_NAMED) });
}

export const indexInput = z.object({
  project: pathInput,
  index: pathInput,
  /** The parts that people chose to move or to keep, by first line. */
  move: listInput(z.coerce.number<number>().int()),
  keep: listInput(z.coerce.number<number>().int()),
});

export async function openIndex(workspace: Workspace, input: z.output<typeof indexInput>) {
  const { project, index, move = [], keep = [] } = input;
  const survey = await workspace.survey(workspace.project(project));
  const folder = survey.folders.find((each) => each.index.path === index);
  if (!folder) throw new Refusal(404, 'error.unknownFile', { path: index });
  const choices = new Map(move.map((line) => [line, true]));
  for (const line of keep) choices.set(line, false);
  const { changes, finish } = beginPlan(workspace, survey.project.path);
  return { target: { changes, workspace, survey, folder }, choices, finish };
}

export const repairIndex = planner({
  input: indexInput,
  async plan(input, workspace) {
    const { target, choices, finish } = await openIndex(workspace, input);
    await noteStaleReturns(target, await repairIndexIn(target, { choices }));
    return finish('repair.index', undefined, { rewrites: [input.index] });
  },
});
