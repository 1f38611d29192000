import { readStored } from './blobs';
import { noAnswer, runGit } from './run-git';

const MAX_VERSIONS = 200;

/** The texts that a file has had in a checkout's commits, newest first. None where git cannot tell. */
export async function committedTexts(root: string, path: string): Promise<string[]> {
  const args = ['log', '--first-parent', `-${MAX_VERSIONS}`, '--raw', '--no-abbrev', '--no-renames', '--format='];
  const log = String((await runGit(root, [...args, '--', `:(literal)${path}`]).catch(noAnswer)) ?? '');
  const ids = [...log.matchAll(/^:\d+ \d+ \w+ (\w+) [AM]/gm)].flatMap(([, id]) => id ?? []);
  const stored = await readStored(root, ids).catch(noAnswer);
  return ids.flatMap((id) => stored?.get(id)?.toString() ?? []);
}
