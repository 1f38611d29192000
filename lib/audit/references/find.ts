import { checkReferences, withProofs } from '../../evidence/references/check-references';
import { checkOutside } from '../../evidence/references/sightings';
import { NO_REFERENCES, type References } from '../../evidence/references/types';
import { openCheckouts, stampOfFiles } from '../../evidence/repository/checkout';
import { findRepository } from '../../loader/repository';
import { gitFolderOf } from '../../projects/identity/read-origin';
import type { Environment } from '../../store/environment';
import type { Disk } from '../../system/disk/disk';
import { headsOf } from '../../system/git/heads';
import { GitFailure } from '../../system/git/run-git';
import type { Catalogue } from '../../workspace/catalogue';
import type { ProjectFacts } from '../rule';
import { hasQuestions, type Questions, questionsOf } from './questions';
import { repositoryRoots } from './sources';

interface Found {
  references: References;
  /** Each checkout that was looked at, with `stampOfFiles` at the time. */
  stamps?: [root: string, stamp: string][];
}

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

async function askGit(
  { store, machine }: Environment,
  facts: ProjectFacts,
  roots: string[],
  asked: Questions,
): Promise<Found> {
  const { dataDir } = store;
  const project = facts.survey.project.path;
  for (const root of roots) lookAtGitFolder(facts.probe, root);
  try {
    const checkouts = await openCheckouts(roots);
    for (const { root } of checkouts) if (!roots.includes(root)) lookAtGitFolder(facts.probe, root);
    const references = await checkReferences({ dataDir, home: machine.home, project, checkouts, ...asked });
    return { references, stamps: checkouts.map(({ root, files }) => [root, stampOfFiles(files)]) };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    // An error's own fields do not travel between threads.
    const { kind, message } = error;
    return { references: { ...NO_REFERENCES, failures: [[roots[0] ?? project, { kind, message }]] } };
  }
}

/** Checks a project's mentions against its repositories, and against what was seen outside them. */
export async function findReferences(catalogue: Catalogue, facts: ProjectFacts): Promise<Found> {
  const { machine, now } = catalogue;
  const project = facts.survey.project.path;
  const repositories = repositoryRoots(facts, facts.survey);
  const asked = await questionsOf(catalogue, facts, repositories.length > 0);
  const roots = repositories.length > 0 && hasQuestions(asked) ? repositories : [];
  const { references, stamps }: Found =
    roots.length > 0 ? await askGit(catalogue, facts, roots, asked) : { references: NO_REFERENCES };
  const outside = await checkOutside(
    { store: catalogue.store, home: machine.home, project, roots, probe: facts.probe, now: now() },
    asked.claims,
  );
  return { references: { ...references, proofs: withProofs(references.proofs, outside) }, stamps };
}
