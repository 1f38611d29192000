import { escapeRegExp } from '../../base/escape';
import { perObject } from '../../base/per-object';
import { mapInSlices } from '../../base/slices';
import { type Pending, pendingKey, pendingOf } from '../../document/claims/pending';
import { lineOf } from '../../document/parse';
import { runGit } from '../../system/git/run-git';
import type { Checking, DateOf } from '../references/claim-dates';
import { proofsByFile } from '../references/proofs-by-file';
import type { Repository } from '../references/repository';
import { COMMIT_DELAY_MS, type Evidence, type Source, type Written } from '../references/types';
import type { Commit, RepositoryHistory } from '../repository/history';

const TRUNK = /^(?:origin\/)?(?:main|master|trunk|develop|dev|staging)$/;

/** How git and the hosts word the commit that lands a pull request or a branch. */
function landingOf({ kind, written }: Pending): RegExp {
  const name = escapeRegExp(written.replace(/^origin\//, ''));
  return kind === 'request'
    ? new RegExp(String.raw`\(${name}\)$|^Merge[d]? (?:pull request|PR) ${name}\b`)
    : new RegExp(
        String.raw`^Merge:? (?:pull request #\d+ from [^/\s]+/|(?:remote-tracking )?branch '(?:origin/)?)?${name}(?![\w/-])`,
        'i',
      );
}

interface Tip {
  id: string;
  subject: string;
}

/** The last commit of each branch, if the trunk is checked out. On another branch, being in the history says nothing. */
const branchTips = perObject(async ({ checkout }: Repository): Promise<Map<string, Tip>> => {
  const args = ['log', '--no-walk', '--branches', '--remotes', '--decorate=short', '--format=%H %D%x00%s', '--'];
  const lines = String(await runGit(checkout.root, args)).split('\n');
  const tips = lines.flatMap((line) => {
    const [refs = '', subject = ''] = line.split('\0');
    const [id = '', ...names] = refs.replace(' -> ', '->').split(/,? /);
    return names.map((name): [string, Tip] => [name, { id, subject }]);
  });
  return new Map(tips.some(([name]) => name.startsWith('HEAD->') && TRUNK.test(name.slice(6))) ? tips : []);
});

/** The commit that a branch's last one became, if all of the branch was rebased or picked into the history. */
async function rebasedTip(root: string, history: RepositoryHistory, tip: Tip, since: number) {
  const copy = history.commits.find(({ time, subject }) => time > since && subject === tip.subject);
  if (!copy) return undefined;
  const args = ['rev-list', '--count', '--right-only', '--cherry-pick', '--no-merges', `HEAD...${tip.id}`, '--'];
  return String(await runGit(root, args)).trim() === '0' ? copy : undefined;
}

/** The commit that made a file or folder, if that came after the line. */
function makerOf(history: RepositoryHistory, path: string, { time, commit }: Written): Commit | undefined {
  const step = history.stepOf(commit) ?? history.stepAt(time);
  const files = [path, ...history.everIn(path)];
  return files.some((file) => history.versionAt(file, step)) ? undefined : history.firstToAdd(files, step);
}

async function prove(repository: Repository, dateOf: DateOf, source: Source, pending: Pending) {
  const { kind, written: was, mention, line } = pending;
  const path = mention && repository.pathNamed({ source, mention });
  if (kind === 'path' ? !path : TRUNK.test(was)) return undefined;
  const [history, written] = await Promise.all([repository.history(), dateOf({ source, mention: pending })]);
  const evidenceOf = (commit?: Commit): Evidence | undefined => commit && { ...history.dated(commit), was, path };
  if (path) return evidenceOf(makerOf(history, path, written));
  // A pull request lands once, so a line that is dated a little late is still wrong. A branch may go on.
  const since = written.time - (kind === 'request' ? COMMIT_DELAY_MS : 0);
  const landing = landingOf(pending);
  const merge = history.commits.findLast(({ time, subject }) => time > since && landing.test(subject));
  if (merge || kind === 'request' || !repository.checkout.isLive) return evidenceOf(merge);
  // A fast-forward leaves no commit of its own. A branch that was only just made is in the history too.
  const tips = await branchTips(repository);
  const last = tips.get(was) ?? tips.get(`origin/${was}`);
  if (!last) return undefined;
  const tip = history.commits.find(({ id }) => id === last.id);
  if (!tip) return evidenceOf(await rebasedTip(repository.checkout.root, history, last, since));
  const isItsWork = tip.time > written.time || lineOf(source.content, line).includes(tip.id.slice(0, 7));
  return isItsWork ? evidenceOf(tip) : undefined;
}

/** Proves which of the things that lines say are still to come have come. */
export async function checkStatuses({ repositories, dateOf }: Checking, sources: readonly Source[]) {
  const claimsIn = (source: Source) => pendingOf(source.content).map((pending) => ({ source, pending }));
  const proofs = (await mapInSlices(sources, claimsIn)).flat().map(async ({ source, pending }) => {
    const answers = await Promise.all(repositories.map((each) => prove(each, dateOf, source, pending)));
    const evidence = answers.find(Boolean);
    return evidence ? [[source.path, pendingKey(pending), evidence] as const] : [];
  });
  return proofsByFile((await Promise.all(proofs)).flat());
}
