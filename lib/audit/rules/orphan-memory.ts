import { firstLineOf } from '../../document/parse';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const orphanMemory: Rule<'orphan-memory'> = (facts) =>
  liveIndexes(facts).flatMap(({ topics, data }) =>
    topics.flatMap(({ reach, archived, outside, path, content }) =>
      reach === 'orphan' && content && !archived && !outside
        ? { ...locationAt({ path, content }, firstLineOf(content)), key: '', about: content.hash, data }
        : [],
    ),
  );
