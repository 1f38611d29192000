import { runGit } from './run-git';

/**
 * The commit that a repository began with, or undefined before it has one. Histories that were merged in, and later
 * branches with a beginning of their own such as `gh-pages`, do not count.
 */
export async function readFirstCommit(root: string): Promise<string | undefined> {
  const args = ['rev-list', '--first-parent', '--max-parents=0', '--ignore-missing', '--branches', 'HEAD', '--'];
  const newestFirst = String(await runGit(root, args)).trim();
  return newestFirst.split('\n').at(-1) || undefined;
}
