import { Refusal } from '../../base/refusal';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { hasLinkedGitignore } from '../../projects/git-ignore';
import type { ChangeSet } from './change-set';
import { assertInside } from './locks';

/** Adds a file to the `.gitignore` of `folder`, by default the one beside it, where no other list can overrule it. */
export function addToGitignore(changes: ChangeSet, file: string, folder?: string): void {
  const { catalogue, disk } = changes;
  const base = folder ?? disk.path.dirname(file);
  const list = disk.path.join(base, '.gitignore');
  if (hasLinkedGitignore(disk, base)) throw new Refusal(409, 'programs.linkedGitignore', { path: list });
  assertInside(catalogue, base, list);
  const line = disk.relative(base, file).replace(/[*?[\]\\]|^[#!]/g, '\\$&');
  changes.edit(list, (text) => spliceLines(text, linesOf(text).length + 1, 0, [line]));
}
