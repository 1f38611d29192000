import type { Disk } from '../system/disk/disk';
import { isOnlyStartFolder } from './discover';
import type { Project } from './project';

/** A project with the stranded memory folders that likely belong to it, which its audit covers too. */
export function withLeftBehind(project: Project, all: readonly Project[]): Project[] {
  const owners = [project.path, project.root];
  const isOwn = ({ stranded }: Project): boolean =>
    [stranded?.belongsTo, ...(stranded?.candidates ?? [])].some((each) => owners.includes(each ?? ''));
  return [project, ...all.filter((each) => each.path !== project.path && isOwn(each))];
}

/** What `--all` covers. A start folder that is no project stays only if nothing else would show the user's own files. */
export function realProjects(disk: Disk, all: readonly Project[]): Project[] {
  const real = all.filter((project) => !isOnlyStartFolder(disk, project));
  return real.some(({ stranded }) => !stranded) ? real : [...all];
}
