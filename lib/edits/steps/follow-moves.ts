import { type Footprint, footprintOf, instructionsIn } from '../../plans/footprint';
import type { MemoryFolder } from '../../projects/memory-folder';
import type { Project } from '../../projects/project';
import type { Disk } from '../../system/disk/disk';
import type { Catalogue } from '../../workspace/catalogue';
import type { ChangeSet } from './change-set';
import { lockOf } from './locks';
import { type Moves, relinker } from './relink';

export const holdsAny = (disk: Disk, project: Project, paths: readonly string[]): boolean =>
  paths.some((path) => disk.contains(project.path, path) || disk.contains(project.memoryFolder, path));

/** A project's instruction files. Of a project that holds none of `paths`, only those that it starts with are read. */
function instructionsOf(catalogue: Catalogue, project: Project, paths: readonly string[]): Footprint['instructions'] {
  const { disk } = catalogue;
  const files = holdsAny(disk, project, paths)
    ? instructionsIn(catalogue.surveyNow(project).context)
    : footprintOf(catalogue, project).instructions;
  // An imported note is relinked with its folder.
  const memory = disk.realPath(project.memoryFolder);
  return files.filter(({ realPath }) => !disk.contains(memory, realPath));
}

/**
 * Rewrites what points at files that `changes` has moved: the imports and links of any project's instruction files,
 * and the paths that the notes of `folders` give.
 */
export function followMoves(changes: ChangeSet, moves: Moves, folders: readonly MemoryFolder[] = []): void {
  const { catalogue } = changes;
  const { disk, machine } = catalogue;
  const paths = [...moves.keys()];
  const names = paths.map((path) => disk.path.basename(path));
  const done = new Set<string>();
  const follow = (files: Footprint['instructions'], relink: ReturnType<typeof relinker>): void => {
    for (const file of files) {
      const content = disk.content(file.path);
      if (!content || done.has(file.realPath)) continue;
      done.add(file.realPath);
      const place = moves.get(file.path) ?? file.path;
      if (relink(content.text, file.path) === content.text || changes.isRemoved(place)) continue;
      if (lockOf(catalogue, { ...file, content })) changes.note('planNote.linksKept', { path: file.path });
      else changes.edit(place, (now) => relink(now, file.path), { keepsDate: true });
    }
  };
  const holdsMove = (project: Project): number => Number(paths.some((path) => disk.contains(project.path, path)));
  const projects = catalogue.projects().filter(({ stranded }) => !stranded);
  // A file that several projects share is read from the folder of one that holds a moved file.
  for (const project of projects.sort((a, b) => holdsMove(b) - holdsMove(a))) {
    const relink = relinker({ disk, home: machine.home, moves, root: project.path });
    follow(instructionsOf(catalogue, project, paths), relink);
    const own = holdsMove(project) ? folders.filter(({ folder }) => folder === project.memoryFolder) : [];
    const naming = own
      .flatMap(({ index, topics }) => [index, ...topics])
      .filter(({ content }) => names.some((name) => content?.text.includes(name)));
    follow(naming, relink);
  }
}
