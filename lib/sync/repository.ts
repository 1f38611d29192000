// Memoscope's bare copy of the remote. Nothing is ever checked out of it: texts are read by their ids, so no path or
// link in the remote reaches the disk by itself.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import type { KnownSecrets } from '../document/secrets';
import type { Machine } from '../loader/types';
import { dataFolder } from '../store/records';
import { MAX_FILE_BYTES } from '../system/disk/volume';
import { blobSplitter } from '../system/git/blobs';
import { failureOf, gitIn, type SyncGit } from './git';

export const SYNC_FOLDER = 'sync';
const FETCHED = 'refs/remotes/remote/';
const OUTGOING = 'refs/memoscope/outgoing';
const MAX_PACKS = 50;
const MAX_COMMITS_READ = 5000;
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

/** New texts by their path in the remote. Null takes a file away. */
export type TreeChanges = ReadonlyMap<string, string | null>;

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
    const refs = fs.readdirSync(dataFolder(folder, 'refs'), { recursive: true, encoding: 'utf8' });
    for (const name of [...fs.readdirSync(folder), ...refs.map((each) => path.join('refs', each))])
      if (name.endsWith('.lock')) fs.rmSync(path.join(folder, name), { force: true });
    const git = await gitIn(folder, machine);
    // This also finishes one that was cut off half way.
    await git.run(['init', '--quiet', '--bare', '--template=', '.']);
    return new SyncRepository(folder, git);
  }

  /** Brings in what the remote has. `known` is the branch that was used before. */
  async fetch(remote: string, known?: string): Promise<Tip> {
    await this.#git.run(['fetch', '--quiet', '--prune', '--no-tags', '--', remote, `+refs/heads/*:${FETCHED}*`]);
    const listed = await this.#git.run(['for-each-ref', '--format=%(refname:lstrip=3) %(objectname)', FETCHED]);
    const heads = new Map([...listed.matchAll(/^(\S+) (\w+)$/gm)].map(([, name = '', id]) => [name, id]));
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

  async isAncestor(earlier: string, later: string): Promise<boolean> {
    return earlier === later || (await this.#git.attempt(['merge-base', '--is-ancestor', earlier, later])).code === 0;
  }

  async tree(commit: string): Promise<TreeEntry[]> {
    const listed = await this.#git.run(['ls-tree', '-r', '-z', commit]);
    return Array.from(listed.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g), ([, mode = '', blob = '', name = '']) => ({
      path: name,
      blob,
      isFile: mode.startsWith('100'),
    }));
  }

  /** Contents by id. One that is missing, or too large for a memory file, is left out. */
  async read(blobs: Iterable<string>, maxBytes = MAX_FILE_BYTES): Promise<Map<string, Buffer>> {
    const found = new Map<string, Buffer>();
    const input = [...new Set(blobs)].map((id) => `${id}\n`).join('');
    const onOutput = blobSplitter((id, bytes) => bytes && found.set(id, bytes), maxBytes);
    if (input) await this.#git.run(['cat-file', '--batch', '--buffer'], { input, onOutput });
    return found;
  }

  /** The author who last changed each path. Memoscope signs with the name of the machine. */
  async authors(head: string): Promise<Map<string, string>> {
    const options = [
      '--no-renames',
      '--no-show-signature',
      '--no-mailmap',
      '--root',
      `--max-count=${MAX_COMMITS_READ}`,
    ];
    const log = await this.#git.run(['log', '-z', '--name-only', '--format=%x01%an', ...options, head]);
    const authors = new Map<string, string>();
    for (const commit of log.split('\x01').reverse()) {
      const [author = '', ...paths] = commit.split(/\0\n?/);
      for (const each of paths) authors.set(each, author);
    }
    return authors;
  }

  /** Commits on top of `tip` and pushes. Undefined if another machine was quicker. The push is never forced. */
  async send(remote: string, tip: Tip, changes: TreeChanges, author: string, now: number): Promise<string | undefined> {
    const input = [
      `reset ${OUTGOING}\ncommit ${OUTGOING}\nmark :1\n`,
      `committer ${author.replace(/[<>\p{Cc}]/gu, '')} <memoscope@localhost> ${Math.floor(now / 1000)} +0000\n`,
      data(`Sync from ${author}`),
      tip.head ? `from ${tip.head}\n` : '',
      ...[...changes].map(([name, text]) =>
        text === null ? `D ${quoted(name)}\n` : `M 100644 inline ${quoted(name)}\n${data(text)}`,
      ),
      '\nget-mark :1\ndone\n',
    ];
    // With the Mac's defaults, git would take two spellings of a name for one.
    const imported = await this.#git.run(
      ['-c', 'core.ignoreCase=false', 'fast-import', '--quiet', '--force', '--done'],
      {
        input: input.join(''),
      },
    );
    const commit = imported.trim();
    const result = await this.#git.attempt([
      'push',
      '--porcelain',
      '--no-signed',
      '--',
      remote,
      `${commit}:refs/heads/${tip.branch}`,
    ]);
    if (result.code === 0) return commit;
    if (LOST_RACE.test(String(result.stdout) + result.stderr)) return undefined;
    throw failureOf(result);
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
