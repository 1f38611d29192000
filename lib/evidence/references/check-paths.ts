import { readingsIn, rewritten } from './readings';
import type { Repository } from './repository';
import type { Claim, Proof, Written } from './types';

/** Proves which of the mentioned files and folders are gone. `repositories` has the innermost first. */
export async function checkPaths(
  repositories: readonly Repository[],
  claims: readonly Claim[],
  home: string,
  dateOf: (claim: Claim) => Promise<Written>,
): Promise<[Claim, Proof][]> {
  const isThere = (claim: Claim): boolean =>
    repositories.some(({ checkout, present }) => {
      const { exact, tail, isLocal } = readingsIn(checkout.root, claim, home);
      // Another package's file of the same name does not stand in for a package's own.
      const byTail = tail !== undefined && !(isLocal && tail.includes('/')) && present.endingIn(tail).length > 0;
      return byTail || exact.some((path) => present.has(path));
    });
  const absent = claims.filter((claim) => !isThere(claim) && !claim.source.hasBeside(claim.mention.written));

  const proveIn = async (repository: Repository): Promise<[Claim, Proof][]> => {
    const { root } = repository.checkout;
    const asked = absent
      .map((claim) => ({ claim, readings: readingsIn(root, claim, home) }))
      .filter(({ readings }) => readings.exact.length > 0 || readings.tail);
    if (asked.length === 0) return [];
    const gone = await repository.gonePaths();
    const proofs = await Promise.all(
      asked.map(async ({ claim, readings }): Promise<[Claim, Proof][]> => {
        const evidence = gone.candidates(readings).length > 0 && (await gone.prove(readings, await dateOf(claim)));
        return evidence ? [[claim, { evidence, replacement: rewritten(root, claim, home, evidence) }]] : [];
      }),
    ).then((all) => all.flat());
    const ignored = await gone.ignored(proofs.map(([, { evidence }]) => evidence.was));
    return proofs.filter(([, { evidence }]) => !ignored.has(evidence.was));
  };
  return (await Promise.all(repositories.map(proveIn))).flat();
}
