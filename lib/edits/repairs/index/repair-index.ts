import * as z from 'zod';
import { projectAges } from '../../../audit/project-ages';
import { listInput, pathInput } from '../../../base/inputs';
import { Refusal } from '../../../base/refusal';
import { appendBlock } from '../../../document/edit/text-edits';
import { textRows } from '../../../document/index-file/parts';
import type { AgedFile } from '../../../evidence/aged-files';
import { readIndex } from '../../../loader/auto-memory';
import { cutIndexText } from '../../../loader/index-cut';
import { diskAfter } from '../../../plans/effect';
import { planner } from '../../../plans/plan';
import { type MemoryFolder, readMemoryFolder, type Topic } from '../../../projects/memory-folder';
import { fieldsOfNote, targetsByLine } from '../../../projects/notes';
import type { Survey } from '../../../projects/survey';
import type { Workspace } from '../../../workspace/workspace';
import { assertInFolder } from '../../steps/archive';
import { ChangeSet } from '../../steps/change-set';
import { assertUnlocked } from '../../steps/locks';
import { finisher } from '../../steps/target';
import { excerpt, homeText } from './render';
import { type ShrinkInput, shrinkIndex } from './shrink';

type Options = Pick<ShrinkInput, 'choices' | 'only'>;

/** Works out the repair of an index as `changes` leave it so far. */
export function shrinkFolder(
  changes: ChangeSet,
  workspace: Workspace,
  folderPath: string,
  rows: readonly AgedFile[],
  options: Options = {},
) {
  const disk = diskAfter(workspace, changes.done().operations, workspace.options.now());
  const folder = readMemoryFolder(disk, workspace.machine.home, {
    folder: folderPath,
    index: readIndex(disk, folderPath),
  });
  const scores = new Map(rows.map(({ file, staleness }) => [file.path, staleness.score ?? 0]));
  // The stalest entries go to a sub-index first, and what people said about themselves and their work goes last.
  const rankOf = (note: Topic): number =>
    (scores.get(note.path) ?? 0) + (/^(?:feedback|user)/.test(fieldsOfNote(note).type ?? note.name) ? 0 : 1e6);
  const ranks = new Map(folder.topics.map((note) => [note.name, rankOf(note)]));
  return shrinkIndex({
    source: changes.text(folder.index.path) ?? '',
    targets: targetsByLine(folder),
    rank: (name) => ranks.get(name) ?? 0,
    isTaken: (name) => changes.isTaken(disk.path.join(folderPath, name)),
    ...options,
  });
}

/** Adds the index repair to `changes`. */
export function repairIndexIn(
  changes: ChangeSet,
  workspace: Workspace,
  folder: MemoryFolder,
  rows: readonly AgedFile[],
  options?: Options,
): void {
  assertUnlocked(workspace, folder.index);
  const { text, homes, eol, meter } = shrinkFolder(changes, workspace, folder.folder, rows, options);
  if (homes.every((home) => home.rows.length === 0)) return;
  for (const home of homes) {
    const path = workspace.disk.path.join(folder.folder, home.name);
    assertInFolder(workspace.disk, folder, path);
    changes.edit(path, (old) =>
      old === '' ? homeText(home, eol) : home.rows.length > 0 ? appendBlock(old, excerpt(home.rows, eol)) : old,
    );
    if (home.kind === 'sub-index')
      changes.note('repairNote.subIndex', { count: textRows(home.rows).length, name: home.name });
  }
  changes.write(folder.index.path, text);
  if (meter.cut) changes.note('repairNote.stillCut');
}

/** Repairs the index too where a plan's new lines would leave it cut. */
export async function makeRoom(changes: ChangeSet, workspace: Workspace, { project, folders }: Survey): Promise<void> {
  const written = new Map(changes.done().operations.map(({ path, content }) => [path, content]));
  for (const folder of folders) {
    const text = written.get(folder.index.path);
    const lost = typeof text === 'string' ? (cutIndexText(text).meter.cut?.lostLines ?? 0) : 0;
    if (lost <= (folder.index.meter?.cut?.lostLines ?? 0)) continue;
    changes.dropNote('planNote.indexFull');
    changes.note('repairNote.madeRoom');
    repairIndexIn(changes, workspace, folder, await projectAges(workspace, project));
  }
}

export const indexInput = z.object({
  project: pathInput,
  index: pathInput,
  /** The parts that people chose to move or to keep, by first line. */
  move: listInput(z.coerce.number<number>().int()),
  keep: listInput(z.coerce.number<number>().int()),
});

export async function openIndex(
  workspace: Workspace,
  { project: path, index, move = [], keep = [] }: z.output<typeof indexInput>,
) {
  const project = workspace.project(path);
  const folder = (await workspace.survey(project)).folders.find((each) => each.index.path === index);
  if (!folder) throw new Refusal(404, 'error.unknownFile', { path: index });
  const choices = new Map([
    ...move.map((line) => [line, true] as const),
    ...keep.map((line) => [line, false] as const),
  ]);
  return {
    project,
    folder,
    choices,
    rows: await projectAges(workspace, project),
    changes: new ChangeSet(workspace.disk),
  };
}

export const repairIndex = planner({
  input: indexInput,
  async plan(input, workspace) {
    const { project, folder, choices, rows, changes } = await openIndex(workspace, input);
    repairIndexIn(changes, workspace, folder, rows, { choices });
    return finisher(changes, project)('repair.index');
  },
});
