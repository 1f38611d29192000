import { tokensOfLines } from '../../document/tokens';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** It needs two sides to compare, so only the audit of a change can find it. `patterns` are those that the rule had. */
export const scopeLost: Rule<{ patterns: string[]; tokens: number }> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts, before }) =>
    texts.flatMap((file) => {
      const old = before?.(file);
      if (!old?.scope || old.status === 'skipped' || old.importer || file.scope || file.status === 'skipped') return [];
      const data = { patterns: [...old.scope.patterns], tokens: tokensOfLines(file.lines) };
      const values = { patterns: old.scope.written.slice(0, 8).join(', '), tokens: data.tokens };
      return { ...locationAt(file, 1), key: '', values, data };
    }),
};
