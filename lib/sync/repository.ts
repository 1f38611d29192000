// Memoscope's bare copy of the remote. Nothing is ever checked out of it: texts are read by their ids, so no path or
// link in the remote reaches the disk by itself.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { Refusal } from '../base/refusal';
import type { KnownSecrets } from '../document/secrets';
import type { Machine } from '../loader/machine';
import { dataFolder } from '../store/records';
import { MAX_FILE_BYTES } from '../system/disk/volume';
import { blobSplitter } from '../system/git/cat-file';
import type { ProgramResult } from '../system/programs/run-program';
import { failureOf, gitIn, type SyncGit } from './git';

export const SYNC_FOLDER = 'sync';
const FETCHED = 'refs/remotes/remote/';
const OUTGOING = 'refs/memoscope/outgoing';
const MAX_PACKS = 50;
const STRANGER_TIMEOUT_MS = 10_000;
const LOST_RACE =
  /fetch first|non-fast-forward|failed to update ref|cannot lock ref|incorrect old value|reference already exists/;

export interface TreeEntry {
  path: string;
  blob: string;
  /** False for a link or a submodule. */
  isFile: boolean;
}

/** The remote's branch, and its last commit if it has any. */
export interface Tip {
  branch: string;
  head?: string;
}

export interface Commit {
  id: string;
  /** Memoscope signs with the name of the machine. */
  author: string;
  /** Each path with the id of its new text, or null if it was removed. */
  changes: [string, string | null][];
}

/** New texts by their path in the remote. Null takes a file away. */
type TreeChanges = ReadonlyMap<string, string | null>;

export const blobInput = z.string().regex(/^[0-9a-f]{40}$/);

/** The id that git gives a text. */
export const blobOf = (text: string): string =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0`)
    .update(text)
    .digest('hex');

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
const quoted = (name: string): string => `"${name.replace(/["\\]/g, '\\$&')}"`;

export const repositoryIn = (dataDir: string): string => path.join(dataDir, SYNC_FOLDER, 'repository.git');

function removeLocks(folder: string, { recursive = false } = {}): void {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const name of fs.readdirSync(folder, { recursive, encoding: 'utf8' }))
    if (name.endsWith('.lock')) fs.rmSync(path.join(folder, name), { force: true });
}

export class SyncRepository {
  readonly #folder: string;
  readonly #git: SyncGit;

  private constructor(folder: string, git: SyncGit) {
    this.#folder = folder;
    this.#git = git;
  }

  /** The caller holds the lock of the sync, so any lock of git's was left by a process that was killed. */
  static async open(dataDir: string, machine: Machine): Promise<SyncRepository> {
    const folder = dataFolder(repositoryIn(dataDir));
    removeLocks(folder);
    for (const refs of ['refs', 'reftable']) removeLocks(path.join(folder, refs), { recursive: true });
    const repository = await SyncRepository.inUse(dataDir, machine);
    // This also finishes one that was cut off half way.
    await repository.#git.run(['init', '--quiet', '--bare', '--template=', '.']);
    return repository;
  }

  /** The one that a sync has opened, for a job of that sync. */
  static async inUse(dataDir: string, machine: Machine): Promise<SyncRepository> {
    return new SyncRepository(repositoryIn(dataDir), await gitIn(repositoryIn(dataDir), machine));
  }

  /**
   * Runs `work`, and if the copy proves damaged, once more with a new one. Where that fails too, the damage may be the
   * remote's, so the old copy stays.
   */
  static async use<T>(dataDir: string, machine: Machine, work: (repository: SyncRepository) => Promise<T>): Promise<T> {
    const run = async (): Promise<T> => work(await SyncRepository.open(dataDir, machine));
    const [folder, aside] = [repositoryIn(dataDir), `${repositoryIn(dataDir)}.damaged`];
    const remove = (each: string): void => fs.rmSync(each, { recursive: true, force: true });
    try {
      return await run();
    } catch (error) {
      if (!(error instanceof Refusal && error.id === 'sync.failed.damaged')) throw error;
    }
    remove(aside);
    fs.renameSync(folder, aside);
    try {
      return await run();
    } catch (error) {
      remove(folder);
      fs.renameSync(aside, folder);
      throw error;
    } finally {
      remove(aside);
    }
  }

  /** The last commit of each branch, as fetched. */
  async heads(): Promise<Map<string, string>> {
    const listed = await this.#git.run(['for-each-ref', '--format=%(refname:lstrip=3) %(objectname)', FETCHED]);
    return new Map([...listed.matchAll(/^(\S+) (\w+)$/gm)].map(([, name = '', id = '']) => [name, id]));
  }

  /** Brings in what the remote has. `known` is the branch that was used before. */
  async fetch(remote: string, known?: string): Promise<Tip> {
    await this.#git.run(['fetch', '--quiet', '--prune', '--no-tags', '--', remote, `+refs/heads/*:${FETCHED}*`]);
    const heads = await this.heads();
    if (known && heads.has(known)) return { branch: known, head: heads.get(known) };
    const named = await (heads.size > 0 ? this.#defaultBranch(remote) : this.#unbornBranch(remote));
    const branch = [named, 'main', 'master', ...heads.keys()].find((each) => heads.has(each)) ?? (named || 'main');
    return { branch, head: heads.get(branch) };
  }

  async #defaultBranch(remote: string): Promise<string> {
    const listed = await this.#git.run(['ls-remote', '--symref', '--', remote, 'HEAD']);
    return /^ref: refs\/heads\/(\S+)/m.exec(listed)?.[1] ?? '';
  }

  /** Only a clone is told which branch an empty repository expects. On any other, `git clone` would show nothing. */
  async #unbornBranch(remote: string): Promise<string> {
    const clone = `${this.#folder}.empty`;
    fs.rmSync(clone, { recursive: true, force: true });
    await this.#git.run(['clone', '--quiet', '--bare', '--template=', '--', remote, clone]);
    const branch = await this.#git.run(['--git-dir', clone, 'symbolic-ref', '--short', 'HEAD']);
    fs.rmSync(clone, { recursive: true, force: true });
    return branch.trim();
  }

  /** The last commit that two have in common. */
  async sharedCommit(one?: string, other?: string): Promise<string | undefined> {
    if (!one || !other) return undefined;
    if (one === other) return one;
    return String((await this.#git.attempt(['merge-base', one, other])).stdout).trim() || undefined;
  }

  /** A former remote's commits are gone once the copy has been made anew. */
  async has(commit: string): Promise<boolean> {
    return (await this.#git.attempt(['cat-file', '-e', commit])).code === 0;
  }

  async tree(commit: string | undefined): Promise<TreeEntry[]> {
    if (!commit) return [];
    const listed = await this.#git.run(['ls-tree', '-r', '-z', commit]);
    const entries = [...listed.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];
    return entries.map(([, mode = '', blob = '', name = '']) => ({ path: name, blob, isFile: mode.startsWith('100') }));
  }

  /** Contents by id. One that is missing, or too large for a memory file, is left out. */
  async read(blobs: Iterable<string>, maxBytes = MAX_FILE_BYTES): Promise<Map<string, Buffer>> {
    const found = new Map<string, Buffer>();
    const input = [...new Set(blobs)].map((id) => `${id}\n`).join('');
    const onOutput = blobSplitter((id, bytes) => bytes && found.set(id, bytes), maxBytes);
    if (input) await this.#git.run(['cat-file', '--batch', '--buffer'], { input, onOutput });
    return found;
  }

  /** Every commit up to `head`, newest first. A merge counts as one change. */
  async log(head: string | undefined): Promise<Commit[]> {
    if (!head) return [];
    const format = ['-z', '--raw', '--no-abbrev', '--format=%H %an'];
    const options = ['--first-parent', '-m', '--root', '--no-renames', '--no-show-signature', '--no-mailmap'];
    const chunks: Buffer[] = [];
    await this.#git.run(['log', ...format, ...options, head, '--'], { onOutput: (chunk) => chunks.push(chunk) });
    const commits: Commit[] = [];
    const parts = /:\d+ \d+ \w+ (\w+) (\w)\0([^\0]*)\0|(\w{40}) ([^\0]*)\0/g;
    for (const [, blob = '', status, name = '', id, author = ''] of String(Buffer.concat(chunks)).matchAll(parts)) {
      if (id) commits.push({ id, author, changes: [] });
      else commits.at(-1)?.changes.push([name, status === 'D' ? null : blob]);
    }
    return commits;
  }

  /** An address after the user's `insteadOf` settings. */
  async expand(remote: string): Promise<string> {
    return (await this.#git.run(['ls-remote', '--get-url', '--', remote])).trim();
  }

  /** Whether someone without a login can read a repository. Only the way to the host is taken from the settings. */
  async isOpenToAll(address: string): Promise<boolean> {
    const settings = String((await this.#git.attempt(['config', '--get-urlmatch', 'http', address])).stdout);
    const found = [...settings.matchAll(/^(http\.(?:proxy|sslca\w+|sslverify|sslbackend)) (.*)/gim)];
    const way = found.flatMap(([, key, value]) => ['-c', `${key}=${value}`]);
    const options = { isStranger: true, timeoutMs: STRANGER_TIMEOUT_MS };
    const { code } = await this.#git.attempt([...way, 'ls-remote', '--', address, 'HEAD'], options);
    return code === 0;
  }

  /** An empty repository tells that it names objects by SHA-256 only to someone who is about to push. */
  async assertSameHash(remote: string): Promise<void> {
    const commit = await this.#commit(undefined, new Map(), 'trial', 0);
    const result = await this.#push(remote, commit, 'main', '--dry-run');
    if (failureOf(result).id === 'sync.failed.hash') throw failureOf(result);
  }

  async #commit(parent: string | undefined, changes: TreeChanges, author: string, now: number): Promise<string> {
    const input = [
      `reset ${OUTGOING}\ncommit ${OUTGOING}\nmark :1\n`,
      `committer ${author.replace(/[<>\p{Cc}]/gu, '')} <memoscope@localhost> ${Math.floor(now / 1000)} +0000\n`,
      data(`Sync from ${author}`),
      parent ? `from ${parent}\n` : '',
      ...[...changes].map(([name, text]) =>
        text === null ? `D ${quoted(name)}\n` : `M 100644 inline ${quoted(name)}\n${data(text)}`,
      ),
      '\nget-mark :1\ndone\n',
    ];
    // With the Mac's defaults, git would take two spellings of a name for one.
    const args = ['-c', 'core.ignoreCase=false', 'fast-import', '--quiet', '--force', '--done'];
    return (await this.#git.run(args, { input: input.join('') })).trim();
  }

  #push(remote: string, commit: string, branch: string, option: string): Promise<ProgramResult> {
    return this.#git.attempt(['push', option, '--no-signed', '--', remote, `${commit}:refs/heads/${branch}`]);
  }

  /** Commits on top of `tip` and pushes. Undefined if another machine was quicker. The push is never forced. */
  async send(remote: string, tip: Tip, changes: TreeChanges, author: string, now: number): Promise<string | undefined> {
    const commit = await this.#commit(tip.head, changes, author, now);
    const result = await this.#push(remote, commit, tip.branch, '--porcelain');
    if (result.code !== 0 && !LOST_RACE.test(String(result.stdout) + result.stderr)) throw failureOf(result);
    // Git's word is not enough: a setting can send a push elsewhere, and a stale lock looks like a lost race.
    const { head } = await this.fetch(remote, tip.branch);
    if ((await this.sharedCommit(commit, head)) === commit) return commit;
    if (result.code === 0) throw new Refusal(502, 'sync.failed.notArrived');
    if (head === tip.head) throw failureOf(result);
    return undefined;
  }

  /** Whether any text that was ever fetched or sent holds one of the secrets. */
  async holds(secrets: KnownSecrets): Promise<boolean> {
    let isFound = false;
    const onOutput = blobSplitter((_, bytes) => {
      isFound ||= secrets.findIn(String(bytes)).length > 0;
    }, MAX_FILE_BYTES);
    await this.#git.run(['cat-file', '--batch-all-objects', '--batch', '--unordered'], { onOutput });
    return isFound;
  }

  /** Joins the many small files that syncs leave, and drops nothing. */
  async tidy(): Promise<void> {
    const counts = await this.#git.run(['count-objects', '-v']);
    const countOf = (name: string): number => Number(new RegExp(`^${name}: (\\d+)`, 'm').exec(counts)?.[1]);
    if (countOf('packs') + countOf('count') / 100 > MAX_PACKS)
      await this.#git.attempt(['repack', '-a', '-d', '-k', '-q']);
  }
}
