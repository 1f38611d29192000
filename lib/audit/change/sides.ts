// The two sides of a change, each as the loader and the rules see it on a machine that holds nothing else.
import path from 'node:path';
import type { Checkout } from '../../evidence/repository/checkout';
import { isWalked, type SourceTree, sourceTreeOf } from '../../projects/source-tree';
import { nodeVolume } from '../../system/disk/node-volume';
import { listTree } from '../../system/git/files';
import { GitFailure } from '../../system/git/run-git';
import { Workspace, type WorkspaceOptions } from '../../workspace/workspace';
import { factsOf } from '../facts';
import { readForRules } from '../pipeline';
import type { ProjectFacts } from '../rule';
import { type FileSource, RepositoryFiles, sharedReader } from './repository-files';

/** A folder that holds nothing, to stand for the home and the policy folder. */
const NOWHERE = 'memoscope-nowhere';

/** Files that the loader or the rules are likely to read. Asking for them at once saves a round. */
const LIKELY_READ = /(?:^|\/)(?:(?:CLAUDE|AGENTS)[^/]*\.md|package\.json|\.(?:claude|memoscope)\/.*\.(?:md|json))$/;

class Side {
  readonly #options: WorkspaceOptions;
  readonly #files: RepositoryFiles;
  readonly #tree: SourceTree;

  constructor(options: WorkspaceOptions, files: RepositoryFiles, tree: SourceTree) {
    this.#options = options;
    this.#files = files;
    this.#tree = tree;
  }

  /** Runs `work`, and again for as long as it has asked for files that first had to be fetched from git. */
  async look<T>(work: (facts: ProjectFacts, workspace: Workspace) => T | Promise<T>): Promise<T> {
    await this.#fetch();
    const workspace = new Workspace(this.#options, { files: this.#files });
    const project = workspace.startProject();
    workspace.trees.adopt(project.path, this.#tree);
    const { disk, survey } = await readForRules(workspace, project);
    const facts = factsOf(workspace, disk, survey, { sharers: [] });
    if (await this.#fetch()) return this.look(work);
    const result = await work(facts, workspace);
    return (await this.#fetch()) ? this.look(work) : result;
  }

  async #fetch(): Promise<boolean> {
    const outcome = await this.#files.fetchWanted();
    if (outcome === 'lacking') throw new GitFailure('partial');
    return outcome === 'fetched';
  }
}

function isolated({ machine, dataDir, now }: WorkspaceOptions, cwd: string): WorkspaceOptions {
  const nowhere = path.join(path.parse(cwd).root, NOWHERE);
  return {
    machine: { platform: machine.platform, home: nowhere, env: {}, managedDir: nowhere },
    cwd,
    addDirs: [],
    // The data folder may be the repository's own `.memoscope`, whose file would then count twice.
    dataDir: path.join(dataDir, 'cache', 'change'),
    readOnly: true,
    now,
  };
}

/** `start` is the real path of the folder that Claude Code starts in. Before the first commit there is no `base`. */
export async function openSides(
  options: WorkspaceOptions,
  start: string,
  head: Pick<Checkout, 'root' | 'files'>,
  base?: string,
) {
  const { root } = head;
  const now = options.now();
  const readDisk = sharedReader(now);
  const prefix = start === root ? '' : `${path.relative(root, start).replaceAll(path.sep, '/')}/`;
  const sideOf = (sources: Map<string, FileSource>): Side => {
    const files = new RepositoryFiles(root, start, sources, readDisk, now);
    const names: string[] = [];
    for (const [name, { blob, isRepository }] of sources) {
      if (blob && LIKELY_READ.test(name)) files.want(name);
      if (name.startsWith(prefix) && !isRepository && isWalked(name.slice(prefix.length)))
        names.push(name.slice(prefix.length));
    }
    return new Side(isolated(options, start), files, sourceTreeOf(start, names));
  };

  const after = new Map<string, FileSource>();
  for (const { path: name, version, contentIn, isRepository, isLink } of head.files.values())
    after.set(name, { blob: contentIn === 'git' ? version : undefined, isRepository, isLink });
  const before = new Map<string, FileSource>();
  for (const { path: name, blob, isLink, isRepository } of base ? await listTree(root, base) : []) {
    const same = head.files.get(name)?.version === blob ? after.get(name) : undefined;
    // Git's listing does not show whether a link on the disk still leads where it did.
    const isSure = !isLink || (same && nodeVolume.item(path.join(root, name)).kind === 'file');
    before.set(name, (isSure && same) || { blob, isLink, isRepository });
  }
  const isChanged = (file: string): boolean => {
    const name = path.relative(root, file).replaceAll(path.sep, '/');
    const [old, now] = [before.get(name), after.get(name)];
    return old !== now && old?.blob !== head.files.get(name)?.version;
  };
  return { before: sideOf(before), after: sideOf(after), isChanged };
}
