import type { Content } from '../../base/content';
import { countNewlines } from '../../document/lines';
import { documentOf } from '../../document/model';
import { intendedScope, withIntendedScope } from '../intended-scope';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

type ScopeFault = 'wrong-key' | 'not-at-start' | 'invalid-yaml' | 'too-complex' | 'unclosed' | 'no-patterns';

/** `key` is the frontmatter key as written, and `patterns` what it was meant to say. */
interface Data {
  fault: ScopeFault;
  key: string;
  patterns: string[];
  /** No repair would leave valid YAML with a scope. */
  needsHand: boolean;
}

function faultOf(content: Content): (Data & { line: number }) | undefined {
  const model = documentOf(content);
  const { syntax, raw = '' } = model.frontmatter ?? {};
  if (syntax === 'too-complex')
    return raw.includes('paths:') ? { fault: syntax, key: 'paths', patterns: [], needsHand: true, line: 1 } : undefined;
  const meant = intendedScope(model);
  if (!meant) return undefined;
  const { key, start, patterns, misplaced } = meant;
  const fault = misplaced ?? (key !== 'paths' ? 'wrong-key' : syntax === 'invalid' ? 'invalid-yaml' : 'no-patterns');
  const needsHand = withIntendedScope(content.text) === undefined;
  return { fault, key, patterns, needsHand, line: countNewlines(content.text, 0, start) + 1 };
}

export const ruleScopeIgnored: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const found = file.role === 'rule' && !file.scope && file.status !== 'skipped' && faultOf(file.content);
      if (!found) return [];
      const { line, ...data } = found;
      return {
        ...locationAt(file, line),
        message: { id: `rules.rule-scope-ignored.faults.${data.fault}`, values: { key: data.key } },
        data,
      };
    }),

  canRepair: ({ needsHand }) => !needsHand,
  repair: ({ tools }) => tools.edit((text) => withIntendedScope(text) ?? text),
};
