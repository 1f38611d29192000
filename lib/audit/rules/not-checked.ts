import { listMemoryFiles } from '../../loader/memory-files';
import type { Reason } from '../../loader/types';
import type { Hit, Rule } from '../rule';
import { type Unread, unreadIn } from '../unread';

interface Data {
  cause: string;
}

const UNOPENED: readonly Reason[] = ['unreadable', 'broken-link', 'link-loop', 'garbled-name'];

const hitAt = (path: string, cause: string): Hit<Data> => ({ path, key: cause, data: { cause } });

function limitHit({ path, line, cause, limit }: Unread): Hit<Data> {
  const message =
    cause === 'too-large'
      ? ({ id: 'reason.too-large' } as const)
      : ({ id: 'unread.found', values: { cause, limit } } as const);
  // The end of a long line is still searched for secrets, links and forbidden patterns.
  return { ...hitAt(path, cause), line, message, ...(cause === 'line' && { level: 'note', cause }) };
}

/** What the other rules could not look at, so that a clean audit never means an unread folder. */
export const notChecked: Rule<Data> = {
  level: 'warning',
  offers: [],

  find({ disk, files, folders, survey }) {
    // An import that fails has a rule of its own.
    const failed = new Set(files.flatMap(({ path, importer, content }) => (importer && !content ? path : [])));
    const hits = [
      ...unreadIn(survey).map(limitHit),
      ...folders.flatMap(({ folder }) =>
        listMemoryFiles(disk, folder).passedOver.map(({ name, cause }) => ({
          ...hitAt(disk.path.resolve(folder, name), cause),
          values: { cause },
        })),
      ),
      ...files.flatMap(({ path, reason, values }): Hit<Data> | [] =>
        UNOPENED.includes(reason) ? { ...hitAt(path, reason), message: { id: `reason.${reason}`, values } } : [],
      ),
    ];
    return hits.filter(({ path }) => !failed.has(path));
  },
};
