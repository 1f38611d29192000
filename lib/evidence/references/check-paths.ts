import { inSlices } from '../../base/slices';
import { ignoredAmong } from '../../system/git/files';
import { isBehindLink } from '../repository/checkout';
import { readingsIn, rewritten } from './readings';
import type { Repository } from './repository';
import type { Claim, Proof, Written } from './types';

interface Outcome {
  proofs: [Claim, Proof][];
  /** Absent paths that git ignores, or that lie behind a link or in a submodule. Their owner may well have them. */
  untracked: string[];
}

type DateOf = (claim: Claim) => Promise<Written>;

async function checkIn(
  repository: Repository,
  absent: readonly Claim[],
  home: string,
  dateOf: DateOf,
): Promise<Outcome> {
  const { checkout } = repository;
  const { root } = checkout;
  const asked = absent
    .map((claim) => ({ claim, readings: readingsIn(root, claim, home) }))
    .filter(({ readings }) => readings.exact.length > 0 || readings.tail);
  if (asked.length === 0) return { proofs: [], untracked: [] };
  const gone = await repository.gonePaths();
  const answers = await Promise.all(
    asked.map(async ({ claim, readings }) => {
      const evidence =
        gone.candidates(readings).length > 0 ? await gone.prove(readings, await dateOf(claim)) : undefined;
      const path = evidence?.was ?? readings.exact[0];
      const isFolder = evidence ? gone.isFolder(evidence.was) : claim.mention.written.endsWith('/');
      const isHidden = path !== undefined && isBehindLink(checkout, path);
      return { claim, evidence, isHidden, name: path && !isHidden ? path + (isFolder ? '/' : '') : '' };
    }),
  );
  const ignored = await ignoredAmong(root, [...new Set(answers.flatMap(({ name }) => name || []))]);
  const outcome: Outcome = { proofs: [], untracked: [] };
  for (const { claim, evidence, isHidden, name } of answers) {
    if (isHidden || ignored.has(name)) outcome.untracked.push(claim.mention.written);
    else if (evidence) outcome.proofs.push([claim, { evidence, replacement: rewritten(root, claim, home, evidence) }]);
  }
  return outcome;
}

/** Proves which of the mentioned files and folders are gone. `repositories` has the innermost first. */
export async function checkPaths(
  repositories: readonly Repository[],
  claims: readonly Claim[],
  home: string,
  dateOf: DateOf,
): Promise<Outcome> {
  const isThere = (claim: Claim): boolean =>
    repositories.some(({ checkout, present }) => {
      const { exact, tail, isLocal, isFolder } = readingsIn(checkout.root, claim, home);
      // Another package's file of the same name does not stand in for a package's own.
      const byTail =
        tail !== undefined && !(isLocal && tail.includes('/')) && present.endingIn(tail, isFolder).length > 0;
      return byTail || exact.some((path) => present.has(path));
    });
  const absent: Claim[] = [];
  await inSlices(
    claims,
    (claim) => isThere(claim) || claim.source.hasBeside(claim.mention.written) || absent.push(claim),
  );
  const outcomes = await Promise.all(repositories.map((repository) => checkIn(repository, absent, home, dateOf)));
  return {
    proofs: outcomes.flatMap(({ proofs }) => proofs),
    untracked: [...new Set(outcomes.flatMap(({ untracked }) => untracked))],
  };
}
