import type { Content } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { blobIdOf } from './blobs';
import { runGit } from './run-git';

/** When a clean tracked file was last committed, or why that is unknown. A `shallow` clone does not reach so far. */
export type CommitDate = number | 'shallow' | 'git-failed';

/** Each move that is followed costs a walk of the history. Past this many, a move counts as a change. */
const MAX_MOVES = 20;

interface Change {
  commit: string;
  date: CommitDate;
  /** Whether the file had no such path before. */
  isNew: boolean;
}

/** Git takes names on standard input, one a line. */
const fitsOnALine = (name: string): boolean => !/[\r\n]/.test(name);

const isBlob = (id: string, text: string): boolean =>
  [text, text.replaceAll('\r\n', '\n')].some((each) => blobIdOf(Buffer.from(each), id) === id);

/** The last commit up to `start` that changed each file's text. A change of mode alone does not count. */
async function lastChanges(root: string, start: string, names: readonly string[]): Promise<Map<string, Change>> {
  const args = ['--literal-pathspecs', 'log', '--stdin', '--root', '-c', '--no-renames', '--raw', '--no-abbrev', '-z'];
  const input = `${start}\n--\n${names.join('\n')}\n`;
  const output = await runGit(root, [...args, '--no-follow', '--format=%x01%H %ct %D'], { input });
  const changes = new Map<string, Change>();
  for (const record of output.toString().split('\x01').slice(1)) {
    const [header = '', ...fields] = record.split(/[\0\n]+/);
    const [commit = '', seconds] = header.split(' ');
    const date = /\bgrafted\b/.test(header) ? 'shallow' : Number(seconds) * 1000;
    for (let at = 0; at + 1 < fields.length; at += 2) {
      const [before, after, status] = (fields[at] as string).split(' ').slice(-3);
      const name = fields[at + 1] as string;
      if (before !== after && !changes.has(name)) changes.set(name, { commit, date, isNew: status === 'A' });
    }
  }
  return changes;
}

/** The files that `commits` moved without changing them. */
async function pureMoves(root: string, commits: readonly string[]) {
  if (commits.length === 0) return [];
  const args = ['diff-tree', '--stdin', '-r', '-M100%', '--diff-filter=R', '--name-status', '-z'];
  const fields = (await runGit(root, args, { input: `${commits.join('\n')}\n` })).toString().split('\0');
  const moves: { commit: string; from: string; to: string }[] = [];
  for (let at = 0, commit = ''; at < fields.length; at += 1) {
    if (fields[at] === 'R100') moves.push({ commit, from: fields[++at] as string, to: fields[++at] as string });
    else commit = fields[at] as string;
  }
  return moves;
}

/** When each file's text was last changed, under whatever name it had then. */
async function datesUpTo(root: string, start: string, names: readonly string[], budget: { moves: number }) {
  const changes = await lastChanges(root, start, names);
  const dates = new Map([...changes].map(([name, { date }]) => [name, date]));
  const adding = new Set([...changes.values()].filter(({ isNew }) => isNew).map(({ commit }) => commit));
  const moves = (await pureMoves(root, [...adding])).filter(
    ({ commit, from, to }) => changes.get(to)?.commit === commit && fitsOnALine(from),
  );
  for (const [commit, moved] of groupBy(moves, ({ commit }) => commit)) {
    if (budget.moves-- <= 0) break;
    const formerNames = moved.map(({ from }) => from);
    const earlier = await datesUpTo(root, `${commit}^`, formerNames, budget);
    for (const { from, to } of moved) dates.set(to, earlier.get(from) ?? (dates.get(to) as CommitDate));
  }
  return dates;
}

/**
 * The last commit of each file that equals its version in HEAD. Keys are relative to `root`. The comparison is made
 * here because `git status` would run the repository's filters. Throws a `GitFailure`.
 */
export async function readCommitDates(root: string, files: ReadonlyMap<string, Content>) {
  const names = [...files.keys()].filter(fitsOnALine);
  const input = names.map((name) => `HEAD:${name}\n`).join('');
  const ids = (await runGit(root, ['cat-file', '--batch-check=%(objectname)'], { input })).toString().split('\n');
  const clean = names.filter((name, at) => isBlob(ids[at] ?? '', files.get(name)?.text ?? ''));
  return clean.length > 0 ? datesUpTo(root, 'HEAD', clean, { moves: MAX_MOVES }) : new Map<string, CommitDate>();
}
