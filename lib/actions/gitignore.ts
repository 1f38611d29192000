import ignore from 'ignore';
import type { Disk } from '../disk/disk';
import { findRepository } from '../loader/repository';
import type { Workspace } from '../server/workspace';
import type { ChangeSet } from './change-set';
import { assertInside } from './locks';
import { linesOf, spliceLines } from './text-edits';

/** Whether a file lies in a repository whose own ignore files do not cover it. */
export function needsIgnoring(disk: Disk, file: string): boolean {
  const { path } = disk;
  const repository = findRepository(disk, path.dirname(file));
  if (!repository) return false;
  const folders = disk.ancestors(path.dirname(file)).filter((folder) => disk.contains(repository.root, folder));
  const lists = [
    { folder: repository.root, list: path.join(repository.main, '.git', 'info', 'exclude') },
    ...folders.map((folder) => ({ folder, list: path.join(folder, '.gitignore') })),
  ];
  const verdicts = lists.map(({ folder, list }) =>
    ignore({ ignorecase: false })
      .add(linesOf(disk.text(list) ?? ''))
      .test(disk.relative(folder, file)),
  );
  return !verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored;
}

/** Adds a file to the `.gitignore` of `folder`, by default the one beside it, where no other list can overrule it. */
export function addToGitignore(changes: ChangeSet, workspace: Workspace, file: string, folder?: string): void {
  const { disk } = changes;
  const base = folder ?? disk.path.dirname(file);
  const list = disk.path.join(base, '.gitignore');
  assertInside(workspace, base, list);
  const line = disk.relative(base, file).replace(/[*?[\]\\]|^[#!]/g, '\\$&');
  changes.edit(list, (text) => spliceLines(text, linesOf(text).length + 1, 0, [line]));
}
