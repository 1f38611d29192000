import { groupBy } from '../../base/group-by';
import { inSlices } from '../../base/slices';
import { passingStatesOf } from '../../document/claims/passing-state';
import { readingsIn } from './readings';
import type { Repository } from './repository';
import { type Claim, COMMIT_DELAY_MS } from './types';

/** A commit that changes more files than this is a reformatting or a move, and not work on any one of them. */
const MAX_CHANGES = 200;
/** A short path that fits more files than this, such as `index.ts`, names none of them. */
const MAX_NAMESAKES = 2;

function filesNamed({ checkout, present }: Repository, claim: Claim, home: string): string[] {
  const { exact, tail } = readingsIn(checkout.root, claim, home);
  const fitting = exact.filter((path) => present.has(path));
  const paths = fitting.length > 0 || tail === undefined ? fitting : present.endingIn(tail);
  return paths.length > MAX_NAMESAKES ? [] : paths.filter((path) => checkout.files.has(path) && !path.endsWith('.md'));
}

/**
 * For each file that lists open work or says how things stood: how many commits have changed the code that it names
 * since it was written. The keys are real paths.
 */
export async function countLaterCommits(
  repositories: readonly Repository[],
  pathClaims: readonly Claim[],
  home: string,
): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const [source, claims] of groupBy(pathClaims, (claim) => claim.source)) {
    if (passingStatesOf(source.content).length === 0) continue;
    for (const repository of repositories.filter(({ checkout }) => !checkout.tip.shallow)) {
      const named = new Set(claims.flatMap((claim) => filesNamed(repository, claim, home)));
      const [written] = named.size > 0 ? await source.texts() : [];
      if (!written) continue;
      await inSlices((await repository.history()).commitsSince(written.time + COMMIT_DELAY_MS), ({ changes }) => {
        if (changes.length <= MAX_CHANGES && changes.some(({ path }) => named.has(path)))
          counts[source.path] = (counts[source.path] ?? 0) + 1;
      });
    }
  }
  return counts;
}
