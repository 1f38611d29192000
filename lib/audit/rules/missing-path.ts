import { groupBy } from '../../base/group-by';
import { pathsOf } from '../../document/claims/paths';
import { lineOf, referencesOf } from '../../document/parse';
import { checkPath } from '../path-check';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';

interface Data {
  written: string;
}

export const missingPath: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'edit'],

  find: (facts) =>
    facts.texts.filter(isProseForClaude).flatMap((file) => {
      const named = pathsOf(file.content);
      if (named.length === 0) return [];
      // A dead link in an index has its own rule.
      const links = new Set(
        file.role === 'index'
          ? referencesOf(file.content).flatMap(({ style, target }) => (style === 'link' ? target : []))
          : [],
      );
      return [...groupBy(named, ({ written }) => written).values()]
        .filter(([{ written }]) => !links.has(written) && checkPath(facts, file, written) === false)
        .map(([{ written, line }]) => ({
          ...locationAt(file, line, written),
          key: written,
          about: lineOf(file.content, line),
          values: { written },
          data: { written },
        }));
    }),
};
