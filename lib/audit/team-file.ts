import { findRepository } from '../loader/repository';
import type { Disk } from '../system/disk/disk';

/** The nearest `.memoscope/audit.json` from a project's folder up to its repository's root. */
export function findTeamFile(disk: Disk, project: string): string | undefined {
  const root = findRepository(disk, project)?.root ?? project;
  return disk
    .ancestors(project)
    .filter((folder) => disk.contains(root, folder))
    .map((folder) => disk.path.join(folder, '.memoscope', 'audit.json'))
    .findLast((file) => disk.exists(file));
}
