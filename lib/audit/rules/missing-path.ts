import { referencesOf } from '../../markdown/parse';
import { groupBy } from '../../text/group-by';
import { checkPath } from '../path-check';
import { lineOf, spotAt } from '../quote';
import type { Rule } from '../rule';
import { speaks } from '../scope';
import { pathsOf } from '../text/paths';

export const missingPath: Rule<'missing-path'> = (facts) =>
  facts.texts.filter(speaks).flatMap((file) => {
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
        ...spotAt(file, line, written),
        key: written,
        about: lineOf(file.content, line),
        values: { written },
        data: { written },
      }));
  });
