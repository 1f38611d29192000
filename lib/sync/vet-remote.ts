// Whether a repository may take everybody's memory.

import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../base/refusal';
import { isLocalAddress, normalOrigin } from '../projects/identity/origin';
import { onePerRepository } from '../projects/repositories';
import type { Catalogue } from '../workspace/catalogue';
import { marksOf } from '../workspace/marks';
import { foldersIn } from './layout';
import { SYNC_FOLDER, SyncRepository, type TreeEntry } from './repository';

/** What a host puts into a new repository. */
const STARTING_FILE =
  /^(?:(?:readme|(?:un)?licen[cs]e|copying)(?:\.(?:md|markdown|txt|rst))?|\.gitignore|\.gitattributes)$/i;

function isProjectsOwn(catalogue: Catalogue, remote: string): boolean {
  const plain = (folder: string): string => catalogue.probe.realPath(folder).replace(/[\\/]?\.git[\\/]?$/, '');
  const wanted = isLocalAddress(remote) ? plain(remote.replace(/^file:\/\/[^/]*/i, '')) : normalOrigin(remote);
  return onePerRepository(catalogue.projects()).some(({ root }) => {
    const { origin, originFolder } = marksOf(catalogue, root);
    return wanted !== undefined && [origin, plain(root), originFolder && plain(originFolder)].includes(wanted);
  });
}

/** Refuses a repository that is neither empty nor Memoscope's own. */
export function assertForMemory(catalogue: Catalogue, remote: string, tree: readonly TreeEntry[]): void {
  const isOwn = [...foldersIn(tree).values()].some(({ owner }) => owner);
  const isExpected = (name: string) => STARTING_FILE.test(name) || (isOwn && /^(?:user|projects)\//.test(name));
  const other = tree.find((entry) => !isExpected(entry.path));
  // People may open a clone of their memory in Claude Code, or add files of their own to it.
  if (isOwn && !other) return;
  if (isProjectsOwn(catalogue, remote)) throw new Refusal(409, 'sync.projectsRemote');
  if (other && !isOwn) throw new Refusal(409, 'sync.foreignRemote', { name: other.path });
}

/** Where anybody could try to read a remote: without its login, and for ssh on the same host's website. */
export function publicAddress(remote: string): string | undefined {
  if (/^(?:https?|git):\/\//i.test(remote)) return remote.replace(/\/\/[^/]*@/, '//');
  if (isLocalAddress(remote)) return undefined;
  const [, host, name] = /^(?:[\w+]+:\/\/)?(?:[^/]*@)?([\w.-]+\.\w+)(?::\d+\/|:\/?|\/)(.+)$/.exec(remote) ?? [];
  return host && `https://${host}/${name}`;
}

/** Looks at a new remote in a copy of its own, so that nothing of a refused one stays. The caller holds the sync's lock. */
export async function vetRemote(catalogue: Catalogue, remote: string, mayBePublic: boolean): Promise<void> {
  const trial = path.join(catalogue.store.dataDir, SYNC_FOLDER, 'trial');
  const clear = (): void => fs.rmSync(trial, { recursive: true, force: true });
  clear();
  try {
    const repository = await SyncRepository.open(trial, catalogue.machine);
    const { head } = await repository.fetch(remote);
    const others = [...(await repository.heads()).values()].filter((each) => each !== head);
    for (const commit of [head, ...others]) assertForMemory(catalogue, remote, await repository.tree(commit));
    if (!head) await repository.assertSameHash(remote);
    const address = mayBePublic ? undefined : publicAddress(await repository.expand(remote));
    if (address && (await repository.isOpenToAll(address))) throw new Refusal(409, 'sync.publicRemote');
  } finally {
    clear();
  }
}
