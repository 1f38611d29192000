// The two sides of a change, each as the loader and the rules see it on a machine that holds nothing else.
import path from 'node:path';
import type { Checkout } from '../../evidence/repository/checkout';
import { isWalked, type SourceTree, sourceTreeOf } from '../../projects/source-tree';
import { nodeVolume } from '../../system/disk/node-volume';
import { listTree } from '../../system/git/files';
import { Workspace, type WorkspaceOptions } from '../../workspace/workspace';
import { factsOf } from '../facts';
import { readForRules } from '../pipeline';
import type { ProjectFacts } from '../rule';
import { type FileSource, repositoryFiles, sharedReader } from './repository-files';

export type Listing = Pick<Checkout, 'root' | 'files'>;

/** A folder that holds nothing, to stand for the home and the policy folder. */
const NOWHERE = 'memoscope-nowhere';

/** Files that the loader or the rules are likely to read. Asking for them at once saves a round. */
const LIKELY_READ = /(?:^|\/)(?:(?:CLAUDE|AGENTS)[^/]*\.md|package\.json|\.(?:claude|memoscope)\/.*\.(?:md|json))$/;

function sideOf(options: WorkspaceOptions, files: ReturnType<typeof repositoryFiles>, tree: SourceTree) {
  /** Runs `work`, and again for as long as it has asked for files that first had to be fetched from git. */
  async function look<T>(work: (facts: ProjectFacts, workspace: Workspace) => T | Promise<T>): Promise<T> {
    await files.fetchWanted();
    const workspace = new Workspace(options, { files });
    const project = workspace.startProject();
    workspace.trees.adopt(project.path, tree);
    const { disk, survey } = await readForRules(workspace, project);
    const facts = factsOf(workspace, disk, survey, { sharers: [] });
    if (await files.fetchWanted()) return look(work);
    const result = await work(facts, workspace);
    return (await files.fetchWanted()) ? look(work) : result;
  }
  return { look };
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
export async function openSides(options: WorkspaceOptions, start: string, head: Listing, base?: string) {
  const { root } = head;
  const now = options.now();
  const readDisk = sharedReader(now);
  const prefix = start === root ? '' : `${path.relative(root, start).replaceAll(path.sep, '/')}/`;
  const open = (sources: Map<string, FileSource>) => {
    const files = repositoryFiles(root, start, sources, readDisk, now);
    const names: string[] = [];
    for (const [name, { blob, isRepository }] of sources) {
      if (blob && LIKELY_READ.test(name)) files.want(blob);
      if (name.startsWith(prefix) && !isRepository && isWalked(name.slice(prefix.length)))
        names.push(name.slice(prefix.length));
    }
    return sideOf(isolated(options, start), files, sourceTreeOf(start, names));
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
  return { before: open(before), after: open(after), isChanged };
}
