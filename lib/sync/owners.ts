// Projects that were made from one starter have the same first commit. A later commit tells them from clones.

import type { Project } from '../projects/project';
import { GitFailure, runGit } from '../system/git/run-git';
import type { Owner } from './layout';

/** The id of a commit, or undefined if the project lacks it. */
async function commitIn({ root }: Project, name: string): Promise<string | undefined> {
  try {
    return String(await runGit(root, ['rev-list', '-1', '--ignore-missing', name, '--'])).trim() || undefined;
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

/** `owner` with what other machines can check a clone of `project` by. */
export async function withProof(owner: Owner, project: Project): Promise<Owner> {
  return { ...owner, commit: await commitIn(project, 'HEAD') };
}

/** Whether a project with the owner's first commit has its later one too. Where there is none, only people can tell. */
export async function isCloneOf({ commit }: Owner, project: Project, firstCommit?: string): Promise<boolean> {
  if (!commit) return true;
  return commit !== firstCommit && (await commitIn(project, commit)) !== undefined;
}
