import { perObject } from '../../base/per-object';
import { fieldAt, frontmatterFields } from '../../document/fields';
import { countNewlines } from '../../document/lines';
import { scopeMatcher } from '../../loader/rule-scope';
import { filesOf, PASSED_OVER, type SourceTree } from '../../projects/source-tree';
import { withoutDotSlash } from '../intended-scope';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** `dotSlash`: the patterns would match without their leading `./`. */
interface Data {
  patterns: string[];
  dotSlash: boolean;
}

const answers = perObject(() => new Map<string, boolean>());

function matchesAny(tree: SourceTree, prefix: string, patterns: readonly string[]): boolean {
  const known = answers(tree);
  const key = JSON.stringify([prefix, patterns]);
  if (!known.has(key)) {
    const matches = scopeMatcher(patterns);
    known.set(
      key,
      filesOf(tree).some((file) => file.startsWith(prefix) && matches(file.slice(prefix.length))),
    );
  }
  return known.get(key) === true;
}

export const ruleMatchesNothing: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts, disk, survey: { tree, project } }) =>
    texts.flatMap((file) => {
      const { scope, layer, status, reason, content } = file;
      if (
        !scope ||
        layer !== 'rules' ||
        (status === 'skipped' && reason !== 'scope-never') ||
        !tree.complete ||
        !disk.contains(project.path, scope.base)
      )
        return [];
      const prefix = scope.base === project.path ? '' : `${disk.relative(project.path, scope.base)}/`;
      const patterns = [...scope.patterns];
      // The walk leaves out dependency folders, so it says nothing about patterns for them.
      if (
        patterns.some((each) => each.split('/').some((name) => PASSED_OVER.has(name))) ||
        matchesAny(tree, prefix, patterns)
      )
        return [];
      const dotSlash = matchesAny(
        tree,
        prefix,
        patterns.map((each) => each.replace(/^\.\//, '')),
      );
      const line = countNewlines(content.text, 0, fieldAt(frontmatterFields(content.text), 'paths')?.start ?? 0) + 1;
      const values = { patterns: scope.written.slice(0, 8).join(', '), dotSlash: String(dotSlash) };
      return { ...locationAt(file, line), key: patterns.slice(0, 8).join(', '), values, data: { patterns, dotSlash } };
    }),

  canRepair: ({ dotSlash }) => dotSlash,
  repair: ({ tools }) => tools.edit(withoutDotSlash),
};
