import { groupBy } from '../../base/group-by';
import { CODE_NAMES } from './code-names';
import { below } from './readings';
import type { Repository } from './repository';
import { manifestOf, scriptNames } from './scripts';
import type { Claim, Proof, Written } from './types';
import type { Vocabulary } from './vocabulary';

interface Outcome {
  /** The code names that are there. */
  present: string[];
  proofs: [Claim, Proof][];
}

/** A package's own memory file speaks of that package's scripts, unless the command says otherwise. */
function vocabularyOf({ source, mention: { command } }: Claim, root: string): Vocabulary {
  if (!command) return CODE_NAMES;
  const folder = source.isLocal && !command.goesElsewhere ? below(root, source.bases[0] ?? root) : undefined;
  return scriptNames(manifestOf(command.tool), folder);
}

/** Proves which of the mentioned code names and scripts are gone. One that any of the repositories has is there. */
export async function checkNames(
  repositories: readonly Repository[],
  claims: readonly Claim[],
  dateOf: (claim: Claim) => Promise<Written>,
): Promise<Outcome> {
  const searches = repositories.flatMap((repository) => {
    const { root } = repository.checkout;
    return [...groupBy(claims, (claim) => vocabularyOf(claim, root).id).values()].map((some) => ({
      repository,
      vocabulary: vocabularyOf(some[0], root),
      some,
    }));
  });
  const there = new Set<Claim>();
  for (const { repository, vocabulary, some } of searches) {
    const found = new Set(await repository.having(vocabulary, new Set(some.map(({ mention }) => mention.written))));
    for (const claim of some) if (found.has(claim.mention.written)) there.add(claim);
  }

  const prove = async ({ repository, vocabulary, some }: (typeof searches)[number]): Promise<Outcome['proofs']> => {
    const absent = some.filter((claim) => !there.has(claim));
    if (absent.length === 0) return [];
    const dated = await Promise.all(
      absent.map(async (claim) => ({ name: claim.mention.written, written: await dateOf(claim) })),
    );
    const answers = await repository.goneNames(vocabulary, dated);
    return absent.flatMap((claim, at): Outcome['proofs'] => {
      const evidence = answers[at];
      return evidence ? [[claim, { evidence, replacement: evidence.now }]] : [];
    });
  };
  const present = [...there].flatMap(({ mention }) => (mention.kind === 'name' ? mention.written : []));
  return { present: [...new Set(present)].sort(), proofs: (await Promise.all(searches.map(prove))).flat() };
}
