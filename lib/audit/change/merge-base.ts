import { Refusal } from '../../base/refusal';
import type { Tip } from '../../evidence/repository/load-history';
import { LONG_TIMEOUT_MS, readTip } from '../../system/git/commits';
import { runGit } from '../../system/git/run-git';

/** A name that can stand in a suggested command without quotes. */
const PLAIN_NAME = /^\w[\w./-]*$/;

async function unknownRef(root: string, ref: string, head: Tip): Promise<Refusal> {
  // `HEAD~3` names a commit that a shallow clone has cut off, and no branch that could be fetched.
  if (head.shallow && /[~^]/.test(ref)) return new Refusal(404, 'ci.shallow', { ref });
  const other = `origin/${ref}`;
  if (PLAIN_NAME.test(ref) && (await readTip(root, other))) return new Refusal(404, 'ci.otherRef', { ref, other });
  const [, remote = 'origin', branch = ref] = /^(?:refs\/remotes\/)?(origin|upstream)\/(.+)/.exec(ref) ?? [];
  const wanted = /^[0-9a-f]{40,64}$/.test(ref) ? ref : `${branch}:refs/remotes/${remote}/${branch}`;
  const command = ['git fetch', head.shallow && '--unshallow', remote, PLAIN_NAME.test(ref) && wanted];
  return new Refusal(404, 'ci.unknownRef', { ref, command: command.filter(Boolean).join(' ') });
}

/** The commit at which `ref` and HEAD meet, or a refusal that says what to fetch. */
export async function findMergeBase(root: string, ref: string, head: Tip): Promise<string> {
  const tip = await readTip(root, ref);
  if (!tip) throw await unknownRef(root, ref, head);
  const output = await runGit(root, ['merge-base', tip.id, head.id], { answers: [0, 1], timeoutMs: LONG_TIMEOUT_MS });
  const base = String(output).trim();
  if (!base) throw new Refusal(404, head.shallow ? 'ci.shallow' : 'ci.unrelated', { ref });
  return base;
}
