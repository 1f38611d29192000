import { groupBy } from '../../base/group-by';
import { inSlices } from '../../base/slices';
import { passingStatesOf } from '../../document/claims/passing-state';
import { maskSecrets } from '../../document/secrets';
import type { CommitHeader } from '../../system/git/commits';
import type { Checking } from './claim-dates';
import { readingsIn } from './readings';
import type { Repository } from './repository';
import { type Claim, COMMIT_DELAY_MS, type References } from './types';

/** A commit that changes more files than this is a reformatting or a move, and not work on any one of them. */
const MAX_CHANGES = 200;
/** A short path that fits more files than this, such as `index.ts`, names none of them. */
const MAX_NAMESAKES = 2;
const [MAX_NAMED, MAX_SUBJECT_LENGTH] = [20, 200];

function filesNamed({ checkout, present }: Repository, claim: Claim, home: string): string[] {
  if (claim.mention.isGuess && !claim.mention.isExact) return [];
  const { exact, tail } = readingsIn(checkout.root, claim, home);
  const fitting = exact.filter((path) => present.has(path));
  const paths = fitting.length > 0 || tail === undefined ? fitting : present.endingIn(tail);
  return paths.length > MAX_NAMESAKES ? [] : paths.filter((path) => checkout.files.has(path) && !path.endsWith('.md'));
}

/**
 * For each file that lists open work or says how things stood: the commits that have changed the code that it names
 * since it was written. The keys are real paths.
 */
export async function findLaterCommits({ repositories, home }: Checking, pathClaims: readonly Claim[]) {
  const found: Pick<References, 'laterCommits' | 'latestCommits'> = { laterCommits: {}, latestCommits: {} };
  for (const [source, claims] of groupBy(pathClaims, (claim) => claim.source)) {
    if (passingStatesOf(source.content).length === 0) continue;
    const commits: CommitHeader[] = [];
    for (const repository of repositories.filter(({ checkout }) => !checkout.tip.shallow)) {
      const named = new Set(claims.flatMap((claim) => filesNamed(repository, claim, home)));
      const [written] = named.size > 0 ? await source.texts() : [];
      if (!written) continue;
      await inSlices((await repository.history()).commitsSince(written.time + COMMIT_DELAY_MS), (commit) => {
        const { changes } = commit;
        if (changes.length <= MAX_CHANGES && changes.some(({ path }) => named.has(path))) commits.push(commit);
      });
    }
    if (commits.length === 0) continue;
    found.laterCommits[source.path] = commits.length;
    found.latestCommits[source.path] = commits
      .sort((a, b) => b.time - a.time)
      .slice(0, MAX_NAMED)
      .map(({ id, time, subject }) => ({ id, time, subject: maskSecrets(subject).slice(0, MAX_SUBJECT_LENGTH) }));
  }
  return found;
}
