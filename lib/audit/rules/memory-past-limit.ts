import { firstLineOf } from '../../document/parse';
import type { InFolder } from '../indexes';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

type Data = InFolder;

export const memoryPastLimit: Rule<Data> = {
  level: 'error',
  offers: ['index'],

  find: (facts) =>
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
    ),
};
