import { firstLineOf } from '../../document/parse';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const memoryPastLimit: Rule<'memory-past-limit'> = (facts) =>
  liveIndexes(facts).flatMap(({ topics, cause, data }) =>
    topics
      .filter(({ reach, archived, outside }) => reach === 'past-cut' && !archived && !outside)
      .map((note) => ({
        ...locationAt(note, note.content ? firstLineOf(note.content) : 1),
        cause,
        key: '',
        about: note.content?.hash,
        data,
      })),
  );
