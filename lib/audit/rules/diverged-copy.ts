import { firstLineOf } from '../../document/parse';
import type { Evidence } from '../../evidence/references/types';
import { type DivergedCopy, divergedCopies } from '../copies';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

const placeOf = ({ file, line }: DivergedCopy['outdated']) => locationAt(file, line ?? firstLineOf(file.content));

/** It is reported on the copy that was left behind. `original` is the other one. Without git's `evidence` it is a hint. */
export const divergedCopy: Rule<{ original: string; evidence?: Evidence }> = {
  level: 'warning',
  offers: ['compare-copy', 'edit'],

  find: async (facts) =>
    (await divergedCopies(facts)).map(({ outdated, current, parted }) => {
      const [old, fresh] = [placeOf(outdated), placeOf(current)];
      const evidence = parted && {
        ...parted,
        was: (outdated.line && old.quote) || '',
        now: (current.line && fresh.quote) || '',
      };
      const values = {
        original: facts.disk.path.basename(fresh.path),
        commit: parted?.commit?.slice(0, 7) ?? 'none',
        date: parted?.date.slice(0, 10) ?? '',
      };
      return {
        ...old,
        related: [fresh],
        level: parted ? undefined : 'note',
        key: '',
        about: outdated.file.content.hash + current.file.content.hash,
        message: { id: `rules.diverged-copy.${parted ? 'found' : 'likely'}`, values },
        data: { original: fresh.path, evidence },
      };
    }),
};
