// The projects that a plan reaches, each as it is now and as it would be afterwards.

import { inTurn } from '../../base/slices';
import { resolve } from '../../loader/resolve';
import type { Context } from '../../loader/types';
import type { Project } from '../../projects/project';
import type { Survey } from '../../projects/survey';
import type { Environment } from '../../store/environment';
import type { Disk } from '../../system/disk/disk';
import type { Catalogue } from '../../workspace/catalogue';
import { footprintOf, launchOf, linkedFrom, marksOfChanges } from '../footprint';
import type { Plan } from '../plan';

/** A project's memory on one side of a plan. */
export type Side = Pick<Survey, 'context' | 'folders' | 'files'>;

export interface Sides {
  project: Project;
  before: Side;
  after: Side;
}

/** A plan as the check needs it. Its paths have every link followed. */
export function comparisonOf({ disk, machine }: Environment, { operations }: Plan, after: Disk) {
  const bySource = (key: 'movedFrom' | 'datesFrom'): Map<string, string> =>
    new Map(operations.flatMap(({ [key]: from, path }) => (from ? [[disk.realPath(from), after.realPath(path)]] : [])));
  const moves = bySource('movedFrom');
  const touched = new Set(operations.flatMap(({ path }) => [disk.realPath(path), after.realPath(path)]));
  return {
    disks: { before: disk, after },
    home: machine.home,
    /** The files that the plan writes or removes. */
    touched,
    /** A start that has looked at none of these stays as it is. */
    marks: marksOfChanges(disk, [...touched, ...operations.map(({ path }) => disk.ownPath(path))]),
    /** Where a file lies afterwards. */
    placeAfter: (realPath: string) => moves.get(realPath) ?? realPath,
    /** The new file that takes its text from one which stays. */
    copies: bySource('datesFrom'),
  };
}

export type Comparison = ReturnType<typeof comparisonOf>;

const summaryOf = ({ entries }: Context): string =>
  JSON.stringify(entries.map(({ path, reason, content }) => [path, reason, content?.hash]));

const startupSide = (context: Context): Side => ({ context, folders: [], files: context.entries });

/**
 * Both sides of a project, or undefined if the plan does not reach it. Where only files from elsewhere change, such as
 * the user's own, its notes and its source tree are not read: with hundreds of projects that would take seconds.
 */
async function sidesOf(catalogue: Catalogue, project: Project, comparison: Comparison) {
  const { disks, touched, marks, home } = comparison;
  const holdsChange = (folder: string): boolean => {
    const real = disks.before.realPath(folder);
    return [...touched].some((path) => disks.before.contains(real, path));
  };
  const footprint = project.stranded ? undefined : footprintOf(catalogue, project);
  if (![project.path, project.memoryFolder, ...(footprint?.memoryFolders ?? [])].some(holdsChange)) {
    if (!marks.some((mark) => footprint?.looked.has(mark))) return undefined;
    const launch = launchOf(catalogue, project);
    const [before, after] = [resolve(disks.before, launch), resolve(disks.after, launch)];
    const isLinked = (): boolean => linkedFrom(before, disks.before, home).some((path) => touched.has(path));
    if (before.memory[0].folder === after.memory[0].folder)
      return summaryOf(before) === summaryOf(after) && !isLinked()
        ? undefined
        : { project, before: startupSide(before), after: startupSide(after) };
  }
  return surveySides(catalogue, project, disks.after);
}

export async function surveySides(catalogue: Catalogue, project: Project, disk: Disk) {
  return { project, before: await catalogue.survey(project), after: await catalogue.survey(project, { disk }) };
}

/** The projects among `projects` that a plan may reach. */
export async function reachedProjects(
  catalogue: Catalogue,
  projects: readonly Project[],
  comparison: Comparison,
): Promise<Sides[]> {
  const all = await inTurn(projects, (project) => sidesOf(catalogue, project, comparison));
  return all.flatMap((sides) => sides ?? []);
}
