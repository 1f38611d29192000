import { countNewlines } from '../../document/lines';
import { documentOf } from '../../document/model';
import { intendedScope, withIntendedScope } from '../intended-scope';
import { locationAt } from '../quote';
import type { Rule, TextFile } from '../rule';

type ScopeFault =
  'wrong-key' | 'not-at-start' | 'invalid-yaml' | 'too-complex' | 'unclosed' | 'no-patterns' | 'imported';

/** `key` is the frontmatter key as written, and `patterns` what it was meant to say. */
interface Data {
  fault: ScopeFault;
  key: string;
  patterns: string[];
  /** No repair would leave valid YAML with a scope. */
  needsHand: boolean;
}

function faultOf({ role, path, importer, content }: TextFile): (Data & { line: number }) | undefined {
  // An import loads a rule along with its importer, whatever its `paths` say.
  const isImported = role !== 'rule';
  if (isImported && !(importer && /[\\/]\.claude[\\/]rules[\\/]/.test(path))) return undefined;
  const model = documentOf(content);
  const { syntax, raw = '' } = model.frontmatter ?? {};
  if (!isImported && syntax === 'too-complex')
    return raw.includes('paths:') ? { fault: syntax, key: 'paths', patterns: [], needsHand: true, line: 1 } : undefined;
  const meant = intendedScope(model);
  if (!meant) return undefined;
  const { key, start, patterns, misplaced } = meant;
  const line = countNewlines(content.text, 0, start) + 1;
  if (isImported) return { fault: 'imported', key, patterns, needsHand: true, line };
  const fault = misplaced ?? (key !== 'paths' ? 'wrong-key' : syntax === 'invalid' ? 'invalid-yaml' : 'no-patterns');
  return { fault, key, patterns, needsHand: withIntendedScope(content.text) === undefined, line };
}

export const ruleScopeIgnored: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      if (file.scope || file.status === 'skipped') return [];
      const found = faultOf(file);
      if (!found) return [];
      const { line, ...data } = found;
      const values = { key: data.key, importer: file.importer?.path ?? '', line: file.importer?.line ?? 1 };
      const message = { id: `rules.rule-scope-ignored.faults.${data.fault}`, values } as const;
      return { ...locationAt(file, line), message, data };
    }),

  canRepair: ({ needsHand }) => !needsHand,
  repair: ({ tools }) => tools.edit((text) => withIntendedScope(text) ?? text),
};
