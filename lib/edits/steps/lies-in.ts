import type { Project } from '../../projects/project';
import type { Catalogue } from '../../workspace/catalogue';

/** Returns a test for whether a file lies in a project or its memory. The home folder can be a project, and holds the others. */
export function liesIn(catalogue: Catalogue, { path, root, memoryFolder }: Project): (file: string) => boolean {
  const { disk } = catalogue;
  const others = catalogue
    .projects()
    .flatMap((each) => [disk.realPath(each.memoryFolder), ...(disk.contains(each.root, root) ? [] : [each.root])]);
  const isIn = (folders: readonly string[], file: string): boolean => folders.some((each) => disk.contains(each, file));
  return (file) => isIn([disk.realPath(memoryFolder)], file) || (isIn([root, path], file) && !isIn(others, file));
}
