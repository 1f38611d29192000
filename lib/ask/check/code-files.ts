import type { Content } from '../../base/content';
import { Refusal } from '../../base/refusal';
import { denyMatcher, readDenyRules } from '../../loader/deny-rules';
import { findRepository } from '../../loader/repository';
import type { Context } from '../../loader/types';
import { filesOf, PASSED_OVER, walkSourceTree } from '../../projects/source-tree';
import type { MemoryFile } from '../../projects/survey';
import { Disk } from '../../system/disk/disk';
import { nodeVolume } from '../../system/disk/node-volume';
import { listCheckout } from '../../system/git/files';
import { GitFailure } from '../../system/git/run-git';

const MAX_CODE_BYTES = 1024 * 1024;

/** Files whose purpose is to hold secrets, which masking cannot be trusted to find. */
const KEY_FILE =
  /(?:^|\/)(?:\.env(?!\.(?:example|sample|template)$)(?:rc|[._-][^/]*)?|\.(?:npmrc|netrc|pypirc|pgpass|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|credentials(?:\.json)?|settings\.local\.json|[^/]+\.(?:env|pem|key|p12|pfx|tfvars|tfstate))$/i;

/** The part of a project that a model may read. */
export interface CodeFiles {
  /** Relative to the project, with forward slashes. */
  names: readonly string[];
  /** A path as it would stand in `names`. It may be absolute or relative. */
  nameOf(path: string): string;
  /** Undefined for all but the text files among `names`. */
  read(name: string): Content | undefined;
}

/** What git tracks or would track, submodules included. */
async function namesInCheckout(disk: Disk, folder: string): Promise<string[]> {
  const names: string[][] = [];
  for (const { path, isRepository } of await listCheckout(folder)) {
    const inner = disk.path.join(folder, path);
    if (!isRepository) names.push([path]);
    else if (inner !== folder && disk.realPath(inner) === inner && disk.exists(disk.path.join(inner, '.git')))
      names.push((await namesInCheckout(disk, inner)).map((name) => `${path}/${name}`));
  }
  return names.flat();
}

async function namesIn(disk: Disk, root: string, home: string): Promise<readonly string[]> {
  // A home folder holds much that is no project's, even where it is a repository.
  if (disk.contains(root, disk.realPath(home))) return [];
  try {
    return findRepository(disk, root)
      ? await namesInCheckout(disk, root)
      : filesOf((await walkSourceTree(root, home)).tree);
  } catch (error) {
    if (error instanceof GitFailure) throw new Refusal(409, 'check.gitFailed', { path: root });
    throw error;
  }
}

/** Leaves out what git ignores, key files, what the user's `Read` rules deny, and memory, which is no evidence. */
export async function codeFilesOf(
  { cwd: root, settings }: Pick<Context, 'cwd' | 'settings'>,
  home: string,
  memory: readonly MemoryFile[],
): Promise<CodeFiles> {
  const disk = new Disk(nodeVolume);
  const isDenied = denyMatcher(disk, readDenyRules(settings.files), { home, cwd: root, added: [] });
  const notes = new Set(memory.filter(({ importer }) => !importer).map(({ realPath }) => realPath));
  const isOpen = (name: string): boolean => {
    const file = disk.path.join(root, name);
    const isPassedOver = name.split('/').some((part) => PASSED_OVER.has(part));
    return !isPassedOver && !KEY_FILE.test(name) && !notes.has(file) && !isDenied(file);
  };
  const names = new Set((await namesIn(disk, root, home)).filter(isOpen).sort());
  if (names.size === 0) throw new Refusal(409, 'check.noCode', { path: root });
  const nameOf = (path: string): string => disk.relative(root, disk.path.resolve(root, path));
  return {
    names: [...names],
    nameOf,
    read(name) {
      if (!names.has(name)) return undefined;
      // A link counts only if it leads to a file that may be read itself.
      const real = disk.realPath(disk.path.join(root, name));
      const content = names.has(nameOf(real)) ? nodeVolume.read(real, MAX_CODE_BYTES) : 'missing';
      return typeof content === 'string' || content.encoding === 'binary' ? undefined : content;
    },
  };
}
