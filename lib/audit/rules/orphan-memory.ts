import { firstLineOf } from '../../document/parse';
import type { InFolder } from '../indexes';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

type Data = InFolder;

export const orphanMemory: Rule<Data> = {
  level: 'warning',
  offers: ['archive'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ topics, data }) =>
      topics.flatMap(({ reach, archived, outside, path, content }) =>
        reach === 'orphan' && content && !archived && !outside
          ? { ...locationAt({ path, content }, firstLineOf(content)), key: '', about: content.hash, data }
          : [],
      ),
    ),

  repair: ({ tools }) => tools.linkFromIndex(),
};
