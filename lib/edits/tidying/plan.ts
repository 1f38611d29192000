import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { pathInput } from '../../base/inputs';
import { inSlices } from '../../base/slices';
import { oppositeOrders } from '../../document/claims/opposites';
import { linkTarget } from '../../document/edit/links';
import type { Intent } from '../../plans/intent';
import { movesIn, planner } from '../../plans/plan';
import type { MemoryFolder } from '../../projects/memory-folder';
import type { Survey } from '../../projects/survey';
import type { Disk } from '../../system/disk/disk';
import { archiveFiles } from '../steps/archive';
import type { ChangeSet } from '../steps/change-set';
import { notesNaming } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import type { Moves } from '../steps/relink';
import { beginPlan } from '../steps/target';
import { type Step, stepsInput } from './format';
import { joinedText, joinsOf } from './joined';
import { redirector } from './links';
import { holdEntries, writeMerged } from './merge';
import { importedPaths, type OpenStep, stepOpener } from './open-steps';
import { writePromoted } from './promote';

const listed = (names: readonly string[]): string => [...new Set(names)].sort().slice(0, 5).join(', ');

/** The file that takes each note's words, by the note's path. */
const targetsOf = (steps: readonly OpenStep[]): Map<string, string> =>
  new Map(steps.flatMap(({ notes, target }) => (target ? notes.map(({ path }) => [path, target.path]) : [])));

/** Says which notes a promoted text links to, since others who get that text lack them. */
function noteLinksLeft(changes: ChangeSet, { folder, notes }: OpenStep, places: Moves): void {
  const own = new Set(notes.map(({ path }) => path));
  const names = folder.links.flatMap(({ from, to }) => {
    const place = to && to !== folder.index.path && own.has(from) && (places.get(to) ?? to);
    return place && changes.disk.contains(folder.folder, place) ? changes.disk.relative(folder.folder, place) : [];
  });
  if (names.length > 0) changes.note('tidy.linksIntoMemory', { names: listed(names) });
}

/** Says which notes link to a promoted text in the project. Such a link spells out where the project lies on this machine. */
function noteLinksOut(changes: ChangeSet, { project }: Survey, folder: MemoryFolder, places: Moves): void {
  const { disk } = changes;
  const isInProject = (path: string): boolean => disk.contains(project.path, path);
  const live = new Set(folder.topics.flatMap(({ path, archived }) => (archived ? [] : path)));
  const names = folder.links.flatMap(({ from, to = '' }) => {
    const [own, other] = [places.get(from) ?? from, places.get(to)];
    const isKept =
      live.has(from) && other && changes.text(own)?.includes(linkTarget(disk.relative(disk.path.dirname(own), other)));
    return isKept && isInProject(other) && !isInProject(own) && disk.contains(folder.folder, own)
      ? disk.relative(folder.folder, own)
      : [];
  });
  if (names.length > 0) changes.note('tidy.linksOutOfMemory', { names: listed(names) });
}

/** Joined as they are, two opposite orders would stand side by side. */
function noteOpposites(changes: ChangeSet, { notes, text }: OpenStep): void {
  const [one, other] = (text === undefined && oppositeOrders(notes)) || [];
  if (one && other) changes.note('tidy.why.opposite', { one: one.file.name, other: other.file.name });
}

/** Takes steps whose notes lie in one folder. */
async function tidyFolder(changes: ChangeSet, survey: Survey, steps: [OpenStep, ...OpenStep[]], isSketch: boolean) {
  const { catalogue } = changes;
  const [{ folder }] = steps;
  const joins = await joinsOf(catalogue, folder, steps);
  const targets = targetsOf(steps);
  const titles = new Map(
    joins.flatMap(({ notes, sections }) => notes.map(({ path }, at) => [path, sections[at]?.title ?? ''])),
  );
  const inSteps = new Set(steps.flatMap(({ notes }) => notes));
  const leaving = [...inSteps].filter(({ path }) => targets.get(path) !== path);

  // Notes that stay follow the words to their new place. What is left to follow afterwards leads into the archive.
  const follow = redirector(catalogue, { folder, titles, places: targets });
  const staying = notesNaming(changes, folder, new Set(targets.keys())).filter((note) => !inSteps.has(note));
  await inSlices(staying, ({ path }) => changes.edit(path, (text) => follow(text, path, path), { keepsDate: true }));
  const listMerged = holdEntries(changes, folder, joins);
  archiveFiles(changes, survey, leaving);

  const places = new Map([...movesIn(changes.done().operations), ...targets]);
  const imported = importedPaths(survey);
  // An import does not follow a note into the archive, where the note would go on loading.
  const moves = leaving.flatMap(({ path, realPath }) =>
    imported.has(realPath) ? [] : [[path, places.get(path) ?? path] as const],
  );
  followMoves(changes, new Map(moves));
  const redirect = redirector(catalogue, { folder, titles, places });
  await inSlices(joins, (step) => {
    const { action, target } = step;
    const loads = !folder.index.content || imported.has(changes.disk.realPath(target.path));
    if (isSketch && action === 'merge' && !loads) return changes.write(target.path, '');
    noteOpposites(changes, step);
    if (action === 'merge') return writeMerged(changes, step, redirect);
    writePromoted(changes, step, redirect(joinedText(step), step.notes[0].path, target.path));
    noteLinksLeft(changes, step, places);
  });
  listMerged(redirect);
  noteLinksOut(changes, survey, folder, targets);
}

/**
 * Checks steps, and adds all that they do to `changes`. Every merge and promotion goes through here. A sketch is quicker,
 * and must never be applied: it is right only in which notes there are, and in what loads at the start.
 */
export async function takeSteps(changes: ChangeSet, survey: Survey, steps: readonly Step[], { isSketch = false } = {}) {
  await changes.catalogue.secrets.load();
  const opened = steps.map(stepOpener(changes.catalogue, survey));
  for (const some of groupBy(opened, (step) => step.folder).values()) await tidyFolder(changes, survey, some, isSketch);
  return opened;
}

/** What steps are for, so that their preview warns only of what else they cost. */
function intentOf(disk: Disk, { project }: Survey, steps: readonly OpenStep[]): Intent {
  const isUsers = ({ target }: OpenStep): boolean =>
    target !== undefined && target.kind !== 'note' && !disk.contains(project.path, target.path);
  return {
    retires: steps.flatMap(({ notes, target }) => (target ? [] : notes.map(({ path }) => path))),
    carries: targetsOf(steps),
    projects: steps.some(isUsers) ? 'all' : [],
  };
}

export const tidy = planner({
  input: z.object({ project: pathInput, steps: stepsInput }),
  async plan({ project, steps }, workspace) {
    const survey = await workspace.survey(workspace.project(project));
    const { changes, finish } = beginPlan(workspace, survey.project.path);
    const opened = await takeSteps(changes, survey, steps);
    const [first] = opened;
    const named = first?.action === 'merge' ? first.target : first?.notes[0];
    const values = {
      action: opened.length === 1 && first ? first.action : 'several',
      count: opened.reduce((sum, { notes }) => sum + notes.length, 0),
      name: workspace.disk.path.basename(named?.path ?? ''),
    };
    return finish('tidy.title', values, intentOf(workspace.disk, survey, opened));
  },
});
