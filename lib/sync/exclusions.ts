// A project that people keep on this machine stays so, whatever happens to its folder and its origin.

import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import { IDENTITIES } from '../store/identities';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { marksOf } from '../workspace/marks';
import { folderMark } from './folder-mark';

/** All by which an exclusion knows a project. Any one of them is enough. */
export const namesOf = (environment: Environment, project: Project): string[] =>
  [identityOf(environment, project)?.id, project.root, folderMark(project.root)].flatMap((name) => name ?? []);

/** The entries of `excluded` that stand for a project. */
export function exclusionsOf(environment: Environment, excluded: readonly string[], project: Project): string[] {
  if (excluded.length === 0) return [];
  const { projects: remembered } = environment.store.read(IDENTITIES);
  const { firstCommit } = marksOf(environment, project.root);
  const names = namesOf(environment, project);
  // A copy on another drive, or a new clone, has only the history of the folder that is gone.
  const isFormerRoot = (root: string): boolean =>
    firstCommit !== undefined && remembered[root]?.firstCommit === firstCommit && !environment.probe.isFolder(root);
  return excluded.filter((each) => names.includes(each) || isFormerRoot(each));
}

/** `excluded` with the present names of the projects that it stands for, so that it outlasts their next change too. */
export function withPresentNames(catalogue: Catalogue, excluded: readonly string[]): string[] {
  const projects = catalogue
    .projects()
    .filter((project) => !project.stranded && exclusionsOf(catalogue, excluded, project).length > 0);
  return [...new Set([...excluded, ...projects.flatMap((project) => namesOf(catalogue, project))])];
}
