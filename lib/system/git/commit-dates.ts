import { hash } from 'node:crypto';
import type { Content } from '../../base/content';
import { git } from './run-git';

/** When a clean tracked file was last committed. `shallow`: the clone does not reach back that far. */
export type CommitDate = number | 'shallow';

function isBlob(id: string, text: string): boolean {
  const algorithm = id.length === 64 ? 'sha256' : 'sha1';
  return [text, text.replaceAll('\r\n', '\n')].some(
    (each) => hash(algorithm, `blob ${Buffer.byteLength(each)}\0${each}`) === id,
  );
}

/**
 * The last commit of each file that equals its version in HEAD. Keys are relative to `root`. The comparison is made
 * here because `git status` would run the repository's filters.
 */
export async function readCommitDates(
  root: string,
  files: ReadonlyMap<string, Content>,
): Promise<Map<string, CommitDate>> {
  const names = [...files.keys()].filter((name) => !/[\r\n]/.test(name));
  const ids = (
    await git(root, ['cat-file', '--batch-check=%(objectname)'], names.map((name) => `HEAD:${name}\n`).join(''))
  ).split('\n');
  const clean = names.filter((name, at) => isBlob(ids[at] ?? '', files.get(name)?.text ?? ''));
  const dates = new Map<string, CommitDate>();
  if (clean.length === 0) return dates;

  const args = [
    '--literal-pathspecs',
    'log',
    '--stdin',
    '--root',
    '-c',
    '--no-renames',
    '--name-only',
    '-z',
    '--format=%x01%ct %D',
  ];
  for (const commit of (await git(root, args, `HEAD\n--\n${clean.join('\n')}\n`)).split('\x01')) {
    const [header = '', ...changed] = commit.split(/[\0\n]+/);
    const date = /\bgrafted\b/.test(header) ? 'shallow' : Number.parseInt(header, 10) * 1000;
    for (const name of changed) if (name && !dates.has(name)) dates.set(name, date);
  }
  return dates;
}
