import { listMemoryFiles, MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import type { Reason } from '../../loader/types';
import { MAX_TREE_FILES } from '../../projects/source-tree';
import type { Hit, Rule } from '../rule';

interface Data {
  cause: string;
}

const UNREAD: readonly Reason[] = ['unreadable', 'too-large', 'broken-link', 'link-loop', 'garbled-name'];

const folderHit = (path: string, cause: string, limit = 0): Hit<Data> => ({
  path,
  key: cause,
  values: { cause, limit },
  data: { cause },
});

/** What the other rules could not look at, so that a clean audit never means an unread folder. */
export const notChecked: Rule<Data> = {
  level: 'warning',
  offers: [],

  find: ({ disk, files, folders, survey: { project, tree } }) => [
    ...folders.flatMap(({ folder, overflow }) => [
      ...listMemoryFiles(disk, folder).passedOver.map(({ name, cause }) =>
        folderHit(disk.path.resolve(folder, name), cause),
      ),
      ...(overflow ? [folderHit(folder, 'notes', MAX_FILES_IN_FOLDER)] : []),
    ]),
    ...(tree.files.length >= MAX_TREE_FILES ? [folderHit(project.path, 'tree', MAX_TREE_FILES)] : []),
    // An import that fails has a rule of its own.
    ...files.flatMap(({ path, reason, values, importer }): Hit<Data>[] =>
      UNREAD.includes(reason) && !importer
        ? [{ path, key: reason, message: { id: `reason.${reason}`, values }, data: { cause: reason } }]
        : [],
    ),
  ],
};
