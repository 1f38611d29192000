import { keyOfLine, type Outdated, outdatedCache } from '../connection/outdated-cache';
import { splitLines } from '../document/lines';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import { headsOf } from '../system/git/heads';
import { type GitRule, isProvenByGit } from './git-rules';
import type { Finding } from './types';

/** The repository around a folder, or else those directly in it. */
function rootsAt(disk: Disk, folder: string): string[] {
  const root = findRepository(disk, folder)?.root;
  const children = (): string[] => disk.list(folder).map((name) => disk.child(folder, name));
  return root ? [root] : children().filter((child) => disk.exists(disk.child(child, '.git')));
}

/** Claude gets paths, ids, numbers and versions. A repository's other words could be orders. */
function toldOf({ rule, data }: Finding<GitRule>): Omit<Outdated, 'file' | 'line' | 'commit'> {
  const { was, now, path } = data.evidence;
  if (rule === 'outdated-reference') return { isPath: data.kind === 'path', was, now };
  if (rule === 'outdated-status') return { isPath: false, fate: data.kind === 'path' ? 'made' : 'landed', was };
  const isWords = data.kind === 'setting' && !/^[\d.,_]+$/.test(data.evidence.now);
  return isWords || data.isRough
    ? { isPath: false, fate: 'changed', was, path }
    : { isPath: false, fate: 'value', was, now, path };
}

function toldOfFinding(disk: Disk, finding: Finding): Omit<Outdated, 'file' | 'line'> | undefined {
  if (isProvenByGit(finding)) return { commit: finding.data.evidence.commit, ...toldOf(finding) };
  if (finding.rule !== 'outdated-entry' && finding.rule !== 'diverged-copy') return undefined;
  const [fate, path] =
    finding.rule === 'outdated-entry'
      ? (['entry', finding.data.note] as const)
      : (['copy', finding.data.original] as const);
  const was = disk.relative(disk.path.dirname(finding.path), path);
  return { isPath: false, fate, was, against: { path, stamp: disk.volume.item(path).stamp } };
}

/** Keeps a project's outdated claims where the hooks look them up, since they have no time to ask git. */
export function leaveForHooks(environment: Environment, project: Project, findings: readonly Finding[]): void {
  const { store, probe: disk } = environment;
  if (project.stranded) return;
  const references = findings.flatMap((finding): Outdated[] => {
    const told = finding.level === 'note' ? undefined : toldOfFinding(disk, finding);
    const content = told && disk.content(finding.path);
    if (!told || !content) return [];
    const [file, line] = [disk.realPath(finding.path), keyOfLine(splitLines(content.text)[finding.line - 1] ?? '')];
    return [{ file, line, ...told }];
  });
  const roots = rootsAt(disk, project.path);
  const cache = outdatedCache(store.dataDir, project.path);
  const next = { roots, heads: headsOf(disk, roots), references };
  if (JSON.stringify(cache.read()) !== JSON.stringify(next)) cache.write(next);
}
