import ignore from 'ignore';
import { linesOf } from '../document/edit/text-edits';
import { findRepository } from '../loader/repository';
import type { Disk } from '../system/disk/disk';

/** Git does not read a `.gitignore` that is a link. */
export function hasLinkedGitignore(disk: Disk, folder: string): boolean {
  return disk.volume.item(disk.child(disk.realPath(folder), '.gitignore')).kind === 'link';
}

/** Whether a file lies in a repository whose own ignore files do not cover it. */
export function needsIgnoring(disk: Disk, file: string): boolean {
  const { path } = disk;
  const repository = findRepository(disk, path.dirname(file));
  if (!repository) return false;
  const folders = disk.ancestors(path.dirname(file)).filter((folder) => disk.contains(repository.root, folder));
  const lists = [
    { folder: repository.root, list: path.join(repository.main, '.git', 'info', 'exclude') },
    ...folders
      .filter((folder) => !hasLinkedGitignore(disk, folder))
      .map((folder) => ({ folder, list: path.join(folder, '.gitignore') })),
  ];
  const verdicts = lists.map(({ folder, list }) =>
    ignore({ ignorecase: false })
      .add(linesOf(disk.text(list) ?? ''))
      .test(disk.relative(folder, file)),
  );
  return !verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored;
}
