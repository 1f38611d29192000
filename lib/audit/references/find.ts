import { hashOf } from '../../base/hash';
import { checkReferences, claimsOf, withProofs } from '../../evidence/references/check-references';
import { REFERENCES_CACHE } from '../../evidence/references/repository';
import { checkOutside } from '../../evidence/references/sightings';
import { type Claim, NO_REFERENCES, type References, type Source } from '../../evidence/references/types';
import { openCheckouts, stampOfAll } from '../../evidence/repository/checkout';
import { CacheFile } from '../../store/cache';
import { GitFailure } from '../../system/git/run-git';
import type { Workspace } from '../../workspace/workspace';
import type { Facts } from '../rule';
import { repositoryRoots, sourcesOf } from './sources';

export interface Found {
  references: References;
  /** The repositories that were looked at. The answer holds while `stampOfAll` their checkouts is the same. */
  checkouts: { roots: string[]; stamp: string };
}

async function askGit(
  workspace: Workspace,
  project: string,
  roots: string[],
  sources: Source[],
  claims: Claim[],
): Promise<Found> {
  const { dataDir, machine } = workspace.options;
  try {
    const checkouts = await openCheckouts(roots);
    const stamp = stampOfAll(checkouts);
    const files = sources.map(({ path, bases, content }) => [path, bases, content.hash, content.mtimeMs]);
    const key = hashOf(JSON.stringify([import.meta.url, stamp, files]));
    const cache = new CacheFile<{ key: string; references: References }>(dataDir, REFERENCES_CACHE, project);
    const kept = cache.read();
    if (kept?.key === key) return { references: kept.references, checkouts: { roots, stamp } };
    const references = await checkReferences({ dataDir, home: machine.home, project, checkouts, claims });
    cache.write({ key, references });
    return { references, checkouts: { roots, stamp } };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    const failures: References['failures'] = [[roots[0] ?? project, error]];
    return { references: { ...NO_REFERENCES, failures }, checkouts: { roots, stamp: 'failed' } };
  }
}

/** Checks a project's mentions against its repositories, and against what was seen outside them. */
export async function findReferences(workspace: Workspace, facts: Facts): Promise<Found> {
  const { machine, now } = workspace.options;
  const project = facts.survey.project.path;
  const sources = facts.config.rulesOff.includes('outdated-reference') ? [] : sourcesOf(workspace, facts);
  const claims = await claimsOf(sources);
  const roots = claims.length > 0 ? repositoryRoots(facts) : [];
  const { references, checkouts } =
    roots.length > 0
      ? await askGit(workspace, project, roots, sources, claims)
      : { references: NO_REFERENCES, checkouts: { roots, stamp: '' } };
  const outside = await checkOutside(
    { store: workspace.store, home: machine.home, project, roots, probe: facts.probe, now: now() },
    claims,
  );
  return { references: { ...references, proofs: withProofs(references.proofs, outside) }, checkouts };
}
