import { type Check, checkReferences, withProofs } from '../../evidence/references/check-references';
import { checkOutside } from '../../evidence/references/sightings';
import { NO_REFERENCES, type References } from '../../evidence/references/types';
import { openCheckouts, stampOfFiles } from '../../evidence/repository/checkout';
import { findRepository } from '../../loader/repository';
import { gitFolderOf } from '../../projects/identity/read-origin';
import type { Disk } from '../../system/disk/disk';
import { headsOf } from '../../system/git/heads';
import { GitFailure } from '../../system/git/run-git';
import type { Catalogue } from '../../workspace/catalogue';
import type { Inquiry } from '../questions';
import type { ProjectFacts } from '../rule';
import { hasQuestions, questionsOf } from './questions';
import { repositoryRoots } from './sources';

/** With this look, findings follow commits, branches and fetched objects, and it takes no run of git to see that. */
function lookAtGitFolder(probe: Disk, root: string): void {
  const look = (path: string): void => {
    for (const name of probe.list(path)) look(probe.child(path, name));
  };
  headsOf(probe, [root]);
  const folder = gitFolderOf(probe, findRepository(probe, root)?.main ?? root);
  if (!folder) return;
  for (const name of ['packed-refs', 'refs', 'reftable', 'shallow']) look(probe.child(folder, name));
  probe.list(probe.path.join(folder, 'objects', 'pack'));
}

async function askGit(probe: Disk, inquiry: Inquiry, roots: string[], check: Omit<Check, 'checkouts'>) {
  for (const root of roots) lookAtGitFolder(probe, root);
  try {
    const checkouts = await openCheckouts(roots);
    for (const { root } of checkouts) if (!roots.includes(root)) lookAtGitFolder(probe, root);
    const references = await checkReferences({ ...check, checkouts });
    for (const { root, files } of checkouts) inquiry.heard('files', [root], stampOfFiles(files));
    return references;
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    // An error's own fields do not travel between threads.
    const { kind, message } = error;
    return { ...NO_REFERENCES, failures: [[roots[0] ?? check.project, { kind, message }]] } satisfies References;
  }
}

/** Checks a project's mentions against its repositories, and against what was seen outside them. */
export async function findReferences(catalogue: Catalogue, facts: ProjectFacts, inquiry: Inquiry): Promise<References> {
  const { store, machine, now } = catalogue;
  const { probe, survey } = facts;
  const place = { home: machine.home, project: survey.project.path };
  const repositories = repositoryRoots(facts, survey);
  const asked = await questionsOf(catalogue, facts, repositories.length > 0);
  const roots = repositories.length > 0 && hasQuestions(asked) ? repositories : [];
  const check = { ...place, dataDir: store.dataDir, ...asked };
  const references = roots.length > 0 ? await askGit(probe, inquiry, roots, check) : NO_REFERENCES;
  const outside = await checkOutside({ ...place, store, roots, probe, now: now() }, asked.claims);
  return { ...references, proofs: withProofs(references.proofs, outside) };
}
