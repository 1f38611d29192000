import { type InFolder, liveIndexes } from '../indexes';
import { aboutFile } from '../places';
import type { Rule } from '../rule';

export const memoryPastLimit: Rule<InFolder> = {
  level: 'error',
  offers: ['index'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ topics, cause, data }) =>
      topics
        .filter(({ reach, archived, outside }) => reach === 'past-cut' && !archived && !outside)
        .map((note) => ({ ...aboutFile(note), cause, data })),
    ),
};
