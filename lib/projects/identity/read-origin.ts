import type { Machine } from '../../loader/machine';
import type { Disk } from '../../system/disk/disk';
import { expandAddress, type GitSetting, readGitConfig } from './git-config';
import { isLocalAddress, normalOrigin } from './origin';

/** The folder of git's own files for a project's `root`: in a checkout, behind a submodule's pointer, or bare. */
export function gitFolderOf(disk: Disk, root: string): string | undefined {
  const dotGit = disk.path.join(root, '.git');
  if (disk.isFolder(dotGit)) return dotGit;
  const pointer = /^gitdir:(.+)/.exec(disk.text(dotGit) ?? '')?.[1]?.trim();
  const folder = pointer ? disk.path.resolve(root, pointer) : root;
  return disk.isFolder(disk.path.join(folder, 'objects')) && disk.isFile(disk.path.join(folder, 'HEAD'))
    ? folder
    : undefined;
}

function userSettings(disk: Disk, { home, env }: Machine): GitSetting[] {
  const { join } = disk.path;
  const files = [join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git', 'config'), join(home, '.gitconfig')];
  return disk.memo('git-settings', () => files.flatMap((file) => readGitConfig(disk, home, file)));
}

/** People with two accounts on one host reach it under aliases, such as `github-work`. */
function sshHosts(disk: Disk, { home }: Machine): Map<string, string> {
  return disk.memo('ssh-hosts', () => {
    const blocks = (disk.text(disk.path.join(home, '.ssh', 'config')) ?? '').split(/^[ \t]*(?=(?:host|match)[ \t=])/im);
    const pairs = blocks.flatMap((block) => {
      const aliases = /^host[ \t=]+(.*)/i.exec(block)?.[1]?.trim().split(/\s+/) ?? [];
      const host = /^[ \t]*hostname[ \t=]+"?([\w.-]+\.[a-z]+)"?\s*$/im.exec(block)?.[1];
      return host ? aliases.map((alias) => [alias, host] as const) : [];
    });
    // For ssh the first block that names a host counts.
    return new Map(pairs.reverse());
  });
}

/** Where a repository was cloned from. Neither field holds a credential. */
export interface Origin {
  /** A network address in its one spelling. */
  origin?: string;
  /** A folder on this machine or on a drive. */
  originFolder?: string;
}

/** A repository's origin, from git's own files. */
export function readOrigin(disk: Disk, machine: Machine, root: string): Origin {
  const gitFolder = gitFolderOf(disk, root);
  const own = gitFolder ? readGitConfig(disk, machine.home, disk.path.join(gitFolder, 'config')) : [];
  const written = own.find(({ name, subsection }) => name === 'remote.url' && subsection === 'origin')?.value;
  if (!written) return {};
  // A full address that is sent to a mirror on this machine still names the same repository as on the others.
  const isFull = /^(?:[\w+]+:\/\/|[^/:]*\.[^/:]*:)/.test(written);
  const address = isFull ? written : expandAddress(written, [...userSettings(disk, machine), ...own]);
  if (!isLocalAddress(address))
    return { origin: normalOrigin(address, (host) => sshHosts(disk, machine).get(host) ?? host) };
  const folder = disk.path.resolve(root, address.replace(/^file:\/\/[^/]*/i, ''));
  return { originFolder: folder.replace(/[\\/]?\.git$/, '') };
}
