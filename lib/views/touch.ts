import { tokensOfEntries } from '../loader/entry';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';

/** What came of naming a file for Claude to read, so that a page can say why it adds nothing. */
export function describeTouch(disk: Disk, { context, project }: Survey, written: string | undefined) {
  if (!context || !written) return undefined;
  const { cwd, onTouch } = context;
  const [path, fromProject] = [disk.path.resolve(cwd, written), disk.path.resolve(project.path, written)];
  const isInside = disk.contains(cwd, path) && disk.contains(cwd, disk.realPath(path));
  // Nothing is looked up, or told, about places outside the project.
  const exists = (file: string): boolean => disk.contains(project.path, file) && disk.exists(file);
  const kindOf = (): 'folder' | 'file' | 'missing' =>
    disk.isFolder(path) ? 'folder' : disk.exists(path) ? 'file' : 'missing';
  const state = isInside ? kindOf() : ('outside' as const);
  return {
    path,
    state,
    files: onTouch.length,
    tokens: tokensOfEntries(onTouch),
    /** The file that was probably meant: the same path, counted from the project's folder. */
    instead: state === 'missing' && exists(fromProject) ? fromProject : undefined,
  };
}
