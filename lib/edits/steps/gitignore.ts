import { Refusal } from '../../base/refusal';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { hasLinkedGitignore, needsIgnoring } from '../../projects/git-ignore';
import type { ChangeSet } from './change-set';
import { assertInside } from './locks';

/**
 * Keeps a file out of git, if git would take it in. It goes into the `.gitignore` of `folder`, by default the one beside
 * it, where no other list can overrule it.
 */
export function ignoreInGit(changes: ChangeSet, file: string, folder?: string): void {
  const { catalogue, disk } = changes;
  if (!needsIgnoring(disk, file)) return;
  const base = folder ?? disk.path.dirname(file);
  const list = disk.path.join(base, '.gitignore');
  if (hasLinkedGitignore(disk, base)) throw new Refusal(409, 'programs.linkedGitignore', { path: list });
  assertInside(catalogue, base, list);
  const line = disk.relative(base, file).replace(/[*?[\]\\]|^[#!]/g, '\\$&');
  changes.edit(list, (text) => spliceLines(text, linesOf(text).length + 1, 0, [line]));
}
