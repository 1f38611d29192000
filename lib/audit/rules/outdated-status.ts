import { groupBy } from '../../base/group-by';
import { type Pending, pendingKey } from '../../document/claims/pending';
import type { Evidence } from '../../evidence/references/types';
import { aboutClaim } from '../places';
import { provenPending } from '../references/proven';
import type { Rule } from '../rule';

export const outdatedStatus: Rule<{ kind: Pending['kind']; evidence: Evidence }> = {
  level: 'warning',
  offers: ['edit', 'correct', 'archive'],

  find: (facts) =>
    facts.texts.flatMap((file) => {
      // A pull request and its branch land with one commit.
      const alike = groupBy(provenPending(facts, file), ({ kind, written, evidence }) =>
        kind === 'path' ? written : evidence.commit,
      );
      return [...alike.values()].map((all) => {
        const [{ kind, written, evidence }] = all;
        const values = { was: written, commit: evidence.commit?.slice(0, 7) ?? '', date: evidence.date.slice(0, 10) };
        return {
          ...aboutClaim(file, all),
          key: pendingKey(all[0]),
          message: { id: `rules.outdated-status.${kind === 'path' ? 'made' : 'found'}`, values },
          data: { kind, evidence },
        };
      });
    }),
};
