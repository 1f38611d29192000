// Projects that were made from one starter have the same first commit. A later commit tells them from clones.

import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import { noAnswer, runGit } from '../system/git/run-git';
import { identityOf } from '../workspace/identities';
import type { Owner } from './layout';

/** The id of a commit, or undefined if the project lacks it. */
async function commitIn({ root }: Project, name: string): Promise<string | undefined> {
  const found = await runGit(root, ['rev-list', '-1', '--ignore-missing', name, '--']).catch(noAnswer);
  return found?.toString().trim() || undefined;
}

/** A place's owner. For a project that is known by its first commit, with what other machines can check a clone by. */
export async function provenOwner(environment: Environment, owner: Owner, project?: Project): Promise<Owner> {
  const needsProof = project && identityOf(environment, project)?.by === 'first-commit';
  return needsProof ? { ...owner, commit: await commitIn(project, 'HEAD') } : owner;
}

/** Whether a project with the owner's first commit has its later one too. Where there is none, only people can tell. */
export async function isCloneOf({ commit }: Owner, project: Project, firstCommit?: string): Promise<boolean> {
  if (!commit) return true;
  return commit !== firstCommit && (await commitIn(project, commit)) !== undefined;
}
