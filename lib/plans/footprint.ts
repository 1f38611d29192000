// Which projects a plan can reach, without running the loader for each of them on the plan's result.
import { referencesOf } from '../document/parse';
import { pathFrom } from '../loader/import-target';
import { resolve } from '../loader/resolve';
import type { Context, Entry, Launch } from '../loader/types';
import type { Project } from '../projects/project';
import { Disk } from '../system/disk/disk';
import type { Catalogue } from '../workspace/catalogue';

/** What a project's start depends on. It is plain data, so that another thread can be given it. */
export interface Footprint {
  /** Every path that was looked at. One that ends in a separator is a folder that was listed. */
  looked: Set<string>;
  memoryFolders: string[];
  instructions: Pick<Entry, 'path' | 'realPath' | 'layer' | 'outside'>[];
}

export const launchOf = (catalogue: Catalogue, project: Project): Launch => ({
  ...catalogue.machine,
  ...catalogue.startOptions(project),
  cwd: project.path,
});

export const instructionsIn = (context?: Context): Entry[] =>
  context?.entries.filter(({ layer, content }) => layer !== 'auto' && content) ?? [];

/** The real paths that the links in a start's instruction files lead to. */
export const linkedFrom = (context: Context, disk: Disk, home: string): string[] =>
  instructionsIn(context).flatMap(({ path, content }) =>
    (content ? referencesOf(content) : []).flatMap(({ style, target }) =>
      style === 'link' ? disk.realPath(pathFrom(disk, home, disk.path.dirname(path), target)) : [],
    ),
  );

function trace(catalogue: Catalogue, project: Project): Footprint {
  const [{ volume }, looked] = [catalogue.disk, new Set<string>()];
  const noting = (path: string): Disk['volume'] => looked.add(path) && volume;
  const disk = new Disk({
    path: volume.path,
    item: (path) => noting(path).item(path),
    list: (folder) => noting(folder + volume.path.sep).list(folder),
    read: volume.read.bind(volume),
    summary: volume.summary?.bind(volume),
  });
  const context = resolve(disk, launchOf(catalogue, project));
  for (const path of linkedFrom(context, disk, catalogue.machine.home)) looked.add(path);
  const plain = ({ path, realPath, layer, outside }: Entry) => ({ path, realPath, layer, outside });
  const memoryFolders = context.memory.map(({ folder }) => folder);
  return { looked, memoryFolders, instructions: instructionsIn(context).map(plain) };
}

/** Unlike a survey, this reads no note and no source tree. */
export const footprintOf = (catalogue: Catalogue, project: Project): Footprint =>
  catalogue.derived('footprint', project, () => trace(catalogue, project));

/** Takes one that was traced elsewhere, for good. Call it before any is asked for. */
export function adoptFootprint(catalogue: Catalogue, project: Project, footprint: Footprint): void {
  catalogue.derived('footprint', project, () => footprint);
}

/** The paths at which a look would give another answer after some files have been written or removed. */
export function marksOfChanges(disk: Disk, files: Iterable<string>): string[] {
  const { dirname, sep } = disk.path;
  const changed = [...files].flatMap((file) => [
    file,
    ...disk.ancestors(dirname(file)).filter((each) => !disk.isFolder(each)),
  ]);
  return [...new Set(changed.flatMap((path) => [path, dirname(path) + sep]))];
}
