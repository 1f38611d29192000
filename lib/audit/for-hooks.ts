import { headsOf, keyOfLine, type Outdated, outdatedCache } from '../connection/outdated-cache';
import { lineOf } from '../document/parse';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/discover';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import type { Finding } from './types';

/** The repository around a folder, or else those directly in it. */
function rootsAt(disk: Disk, folder: string): string[] {
  const root = findRepository(disk, folder)?.root;
  const children = (): string[] => disk.list(folder).map((name) => disk.child(folder, name));
  return root ? [root] : children().filter((child) => disk.exists(disk.child(child, '.git')));
}

/** Keeps a project's outdated references where the hooks look them up, since they have no time to ask git. */
export function leaveForHooks(
  { options, probe: disk }: Workspace,
  project: Project,
  findings: readonly Finding[],
): void {
  if (project.stranded) return;
  const references = findings.flatMap((finding): Outdated[] => {
    if (finding.rule !== 'outdated-reference') return [];
    const content = disk.read(finding.path);
    if (typeof content === 'string') return [];
    const { was, now, commit } = finding.data.evidence;
    const [file, line] = [disk.realPath(finding.path), keyOfLine(lineOf(content, finding.line))];
    return [{ file, line, isPath: finding.data.kind === 'path', was, now, commit }];
  });
  const roots = rootsAt(disk, project.path);
  const [cache, next] = [
    outdatedCache(options.dataDir, project.path),
    { roots, heads: headsOf(disk, roots), references },
  ];
  if (JSON.stringify(cache.read()) !== JSON.stringify(next)) cache.write(next);
}
