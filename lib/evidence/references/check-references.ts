import { inSlices } from '../../base/slices';
import { mentionsOf, toolsOf } from '../../document/claims/mentions';
import { checkStatuses } from '../anchors/check-statuses';
import { checkValues } from '../anchors/check-values';
import { type Checkout, MAX_REPOSITORIES } from '../repository/checkout';
import { checkLists } from './check-lists';
import { checkNames } from './check-names';
import { checkPaths } from './check-paths';
import { claimDater } from './claim-dates';
import { findLaterCommits } from './later-commits';
import { proofsByFile } from './proofs-by-file';
import { Repository, type Surroundings } from './repository';
import { type Claim, mentionKey, type Proven, type References, type Source } from './types';

export interface Check extends Surroundings {
  /** The innermost first. */
  checkouts: readonly Checkout[];
  claims: readonly Claim[];
  /** The files whose values and pending work are checked. */
  sources: readonly Source[];
}

/** The mentions that can be checked. A file that projects share says nothing of any one repository's own names. */
export async function claimsOf(sources: readonly Source[], withTools = true): Promise<Claim[]> {
  const claims: Claim[] = [];
  await inSlices(sources, (source) => {
    const { content, bases, isNote } = source;
    const tools = isNote || !withTools || bases.length === 0 ? [] : toolsOf(content);
    for (const mention of [...mentionsOf(content), ...tools])
      if (bases.length > 0 || (mention.kind === 'path' && /^~?\//.test(mention.written)))
        claims.push({ source, mention });
  });
  return claims;
}

export const withProofs = (known: References['proofs'], proven: readonly Proven[]): References['proofs'] =>
  proofsByFile(
    proven.map(([{ source, mention }, proof]) => [source.path, mentionKey(mention), proof]),
    known,
  );

/** Asks the repositories about the claims. Throws a `GitFailure`. */
export function checkReferences(check: Check): Promise<References> {
  const ends = check.checkouts.map(({ blobs }) => blobs.keepRunning());
  return askRepositories(check).finally(() => {
    for (const end of ends) end();
  });
}

async function askRepositories({ checkouts, claims, sources, ...surroundings }: Check): Promise<References> {
  const repositories = checkouts.map((checkout) => new Repository(checkout, surroundings));
  const checking = { ...surroundings, repositories, dateOf: claimDater(repositories) };
  const pathClaims = claims.filter(({ mention }) => mention.kind === 'path');
  const [values, statuses, paths, omissions, names] = await Promise.all([
    checkValues(checking, sources),
    checkStatuses(checking, sources),
    checkPaths(checking, pathClaims),
    checkLists(checking, new Set(pathClaims.map(({ source }) => source))),
    checkNames(checking, claims),
  ]);
  for (const repository of repositories) repository.save();
  const later = await findLaterCommits(checking, pathClaims);
  const limits = repositories.flatMap((repository) => [...repository.limits.values()]);
  if (checkouts.length >= MAX_REPOSITORIES)
    limits.push({ root: checking.project, cause: 'repositories', limit: MAX_REPOSITORIES });
  return {
    proofs: withProofs({}, [...paths.proofs, ...names.proofs]),
    omissions,
    values,
    statuses,
    untracked: paths.untracked,
    names: names.present,
    ...later,
    shallow: checkouts.flatMap(({ root, tip }) => (tip.shallow && (paths.isLacking || names.isLacking) ? root : [])),
    limits,
    failures: checkouts.flatMap(({ root, blobs }) =>
      blobs.hasLacked ? [[root, { kind: 'partial', message: '' }]] : [],
    ),
  };
}
