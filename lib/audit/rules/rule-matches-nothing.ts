import { perObject } from '../../base/per-object';
import { fieldAt, frontmatterFields } from '../../document/fields';
import { countNewlines } from '../../document/lines';
import { scopeMatcher } from '../../loader/rule-scope';
import { filesOf, PASSED_OVER, type SourceTree } from '../../projects/source-tree';
import { withoutDotSlash } from '../intended-scope';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

const answers = perObject(() => new Map<string, boolean>());

/** Whether patterns match a file below a folder of a tree. */
function matchesIn(tree: SourceTree, prefix: string, patterns: readonly string[]): boolean {
  const [known, key] = [answers(tree), JSON.stringify([prefix, patterns])];
  if (!known.has(key)) {
    const matches = scopeMatcher(patterns);
    const isMatch = (file: string): boolean => file.startsWith(prefix) && matches(file.slice(prefix.length));
    known.set(key, filesOf(tree).some(isMatch));
  }
  return known.get(key) === true;
}

/** `dotSlash`: the patterns would match without their leading `./`. */
export const ruleMatchesNothing: Rule<{ patterns: string[]; dotSlash: boolean }> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts, disk, survey: { tree, project } }) =>
    texts.flatMap((file) => {
      const { scope, layer, status, reason, content } = file;
      if (!scope || layer !== 'rules' || (status === 'skipped' && reason !== 'scope-never')) return [];
      if (!tree.complete || !disk.contains(project.path, scope.base)) return [];
      const prefix = scope.base === project.path ? '' : `${disk.relative(project.path, scope.base)}/`;
      const matchesAny = (some: string[]): boolean => matchesIn(tree, prefix, some);
      const patterns = [...scope.patterns];
      // The walk leaves out dependency folders, so it says nothing about patterns for them.
      if (patterns.some((each) => each.split('/').some((name) => PASSED_OVER.has(name)))) return [];
      if (matchesAny(patterns)) return [];
      const dotSlash = matchesAny(patterns.map((each) => each.replace(/^\.\//, '')));
      const line = countNewlines(content.text, 0, fieldAt(frontmatterFields(content.text), 'paths')?.start ?? 0) + 1;
      const values = { patterns: scope.written.slice(0, 8).join(', '), dotSlash: String(dotSlash) };
      return { ...locationAt(file, line), key: patterns.slice(0, 8).join(', '), values, data: { patterns, dotSlash } };
    }),

  canRepair: ({ dotSlash }) => dotSlash,
  repair: ({ tools }) => tools.edit(withoutDotSlash),
};
