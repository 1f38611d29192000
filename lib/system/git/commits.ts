import { GitFailure, runGit } from './run-git';

/** Reading a long history or many old files takes far longer than git's other answers. */
export const LONG_TIMEOUT_MS = 300_000;

export interface CommitHeader {
  id: string;
  parents: string[];
  /** The committer's date, in milliseconds. */
  time: number;
  /** The repository's own text. It is for matching words, and never goes into a finding. */
  subject: string;
}

/** What a commit did to one file. A rename is a removal with `to` and an addition with `from`. */
export interface FileChange {
  path: string;
  /** The file's new content. Missing where it was removed. */
  blob?: string;
  isNew?: true;
  from?: string;
  to?: string;
}

/** The commit that `revision` names and whether the clone is shallow. Undefined before the first commit. */
export async function readTip(root: string, revision = 'HEAD'): Promise<{ id: string; shallow: boolean } | undefined> {
  const args = ['rev-parse', '--is-shallow-repository', '--verify', '--quiet', '--end-of-options'];
  const [shallow, id] = String(await runGit(root, [...args, `${revision}^{commit}`], { answers: [0, 1] })).split('\n');
  return id ? { id, shallow: shallow === 'true' } : undefined;
}

/**
 * The commit that a repository began with, or undefined before it has one. Histories that were merged in, and later
 * branches with a beginning of their own such as `gh-pages`, do not count.
 */
export async function readFirstCommit(root: string): Promise<string | undefined> {
  const args = ['rev-list', '--first-parent', '--max-parents=0', '--ignore-missing', '--branches', 'HEAD', '--'];
  const newestFirst = String(await runGit(root, args)).trim();
  return newestFirst.split('\n').at(-1) || undefined;
}

/** The commits that lead to `tip` but not to `without`, newest first. */
export async function listCommits(root: string, tip: string, without?: string): Promise<CommitHeader[]> {
  const range = without ? [tip, `^${without}`] : [tip];
  const args = ['rev-list', '--encoding=UTF-8', '--format=%ct %P%x00%s', ...range, '--'];
  const output = String(await runGit(root, args, { timeoutMs: LONG_TIMEOUT_MS }));
  return Array.from(output.matchAll(/^commit (\w+)\n(\d*) ([\w ]*)\0([^\n]{0,200})/gm), (match) => {
    const [, id = '', seconds, parents, subject = ''] = match;
    return { id, parents: parents ? parents.split(' ') : [], time: Number(seconds) * 1000, subject };
  });
}

/** Returns a function that takes the output of `diff-tree -z --raw` piece by piece. */
function diffReader(found: Map<string, FileChange[]>): (chunk: Buffer) => void {
  let rest: Buffer = Buffer.alloc(0);
  let changes: FileChange[] = [];
  let record: string[] = [];
  const take = (field: string): void => {
    if (record.length === 0 && !field.startsWith(':')) {
      changes = [];
      found.set(field, changes);
      return;
    }
    record.push(field);
    const [head = '', path, to] = record;
    if (path === undefined) return;
    const [, , , blob, status = ''] = head.split(' ');
    if (status.startsWith('R')) {
      if (to === undefined) return;
      changes.push({ path, to }, { path: to, blob, isNew: true, from: path });
    } else changes.push(status === 'D' ? { path } : status === 'A' ? { path, blob, isNew: true } : { path, blob });
    record = [];
  };
  return (chunk) => {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf(0);
    rest = bytes.subarray(end + 1);
    if (end >= 0) bytes.toString('utf8', 0, end).split('\0').forEach(take);
  };
}

/** What each commit changed against its first parent, in at most two passes. */
export async function readChanges(root: string, commits: readonly CommitHeader[]): Promise<Map<string, FileChange[]>> {
  const found = new Map<string, FileChange[]>();
  const pass = async (renames: string): Promise<void> => {
    const lines = commits.flatMap(({ id, parents }) =>
      found.has(id) ? [] : `${[id, ...parents.slice(0, 1)].join(' ')}\n`,
    );
    if (lines.length === 0) return;
    await runGit(root, ['diff-tree', '--stdin', '--always', '--root', '-r', '-z', '--raw', '-l1000', renames], {
      input: lines.join(''),
      onOutput: diffReader(found),
      timeoutMs: LONG_TIMEOUT_MS,
    });
  };
  try {
    await pass('-M');
  } catch (error) {
    if (!(error instanceof GitFailure) || !['failed', 'partial'].includes(error.kind)) throw error;
    // A partial clone lacks the contents by which git sees that a file was both edited and renamed.
    found.delete([...found.keys()].at(-1) ?? '');
    await pass('-M100%');
  }
  return found;
}
