// A project that people keep on this machine stays so, whatever happens to its folder and its origin.

import type { Project } from '../projects/discover';
import { IDENTITIES } from '../store/identities';
import { identityOf, marksOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { folderMark } from './folder-mark';

/** All by which an exclusion knows a project. Any one of them is enough. */
export const namesOf = (workspace: Workspace, project: Project): string[] =>
  [identityOf(workspace, project)?.id, project.root, folderMark(project.root)].flatMap((name) => name ?? []);

/** The entries of `excluded` that stand for a project. */
export function exclusionsOf(workspace: Workspace, excluded: readonly string[], project: Project): string[] {
  if (excluded.length === 0) return [];
  const { projects: remembered } = workspace.store.read(IDENTITIES);
  const { firstCommit } = marksOf(workspace, project.root);
  const names = namesOf(workspace, project);
  // A copy on another drive, or a new clone, has only the history of the folder that is gone.
  const isFormerRoot = (root: string): boolean =>
    firstCommit !== undefined && remembered[root]?.firstCommit === firstCommit && !workspace.probe.isFolder(root);
  return excluded.filter((each) => names.includes(each) || isFormerRoot(each));
}

/** `excluded` with the present names of the projects that it stands for, so that it outlasts their next change too. */
export function withPresentNames(workspace: Workspace, excluded: readonly string[]): string[] {
  const projects = workspace
    .projects()
    .filter((project) => !project.stranded && exclusionsOf(workspace, excluded, project).length > 0);
  return [...new Set([...excluded, ...projects.flatMap((project) => namesOf(workspace, project))])];
}
