import { BlobReader } from './blobs';
import { runGit } from './run-git';

const MAX_MOVES = 200;

/** The commits that `HEAD` was at between two times, newest first. Git logs its moves by the second. */
export async function headsBetween(root: string, from: number, to: number): Promise<string[]> {
  const log = await runGit(root, ['log', '--walk-reflogs', `-${MAX_MOVES}`, '--date=unix', '--format=%H %gd', 'HEAD']);
  const moves = [...log.toString().matchAll(/^(\w+) HEAD@\{(\d+)\}$/gm)]
    .map(([, commit = '', seconds]) => ({ commit, at: Number(seconds) * 1000 }))
    .filter(({ at }) => at <= to);
  const start = moves.findIndex(({ at }) => at + 1000 <= from);
  const heads = (start < 0 ? moves : moves.slice(0, start + 1)).map(({ commit }) => commit);
  return heads.length > 0 ? heads : ['HEAD'];
}

/** The bytes at each of some names such as `HEAD:CLAUDE.md`, or undefined where there is no file. */
export async function storedFiles(root: string, names: readonly string[]): Promise<Map<string, Buffer | undefined>> {
  const found = await runGit(root, ['cat-file', '--batch-check'], { input: `${names.join('\n')}\n` });
  const ids = Array.from(String(found).split('\n'), (line) => /^(\w+) blob \d+$/.exec(line)?.[1]);
  const reader = new BlobReader(root);
  const read = (id?: string) => (id ? reader.ask(id, (bytes) => bytes) : undefined);
  return new Map(await Promise.all(names.map(async (name, at) => [name, await read(ids[at])] as const)));
}
