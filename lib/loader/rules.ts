import { withReason } from './entry';
import type { Origin, Reader } from './reader';
import type { Entry } from './types';

const RULE_LIKE = /\.(?:md|mdc|mdx|markdown|txt)$/i;

/** Every file under a rules folder, in sorted order, each with its imports. */
export function readRules(reader: Reader, rulesDir: string, origin: Origin): Entry[] {
  const { disk, cwd } = reader.setup;
  const visited = new Set<string>();
  // A rule counts as linked if its real path is not the one that it would have below this folder.
  const unlinkedDir =
    origin.folder === undefined
      ? disk.realPath(rulesDir)
      : disk.path.join(disk.realPath(origin.folder), '.claude', 'rules');

  const walk = (path: string): Entry[] => {
    const { real, kind } = disk.locate(path);
    if (kind === 'missing' || visited.has(real)) return [];
    const isLinked = real !== disk.path.join(unlinkedDir, disk.path.relative(rulesDir, path));
    const isRule = kind !== 'folder' && path.endsWith('.md');
    if (kind !== 'folder' && !isRule) {
      if (kind !== 'file') return [reader.listed(path, 'rule', origin, { reason: kind })];
      if (!RULE_LIKE.test(path)) return [];
      return reader.file(path, 'rule', { ...origin, skipReason: { reason: 'rule-extension' } });
    }
    if (isLinked && reader.lacksApproval(real, origin.layer)) {
      return [reader.listed(path, 'rule', origin, { reason: reader.late ? 'rule-outside-late' : 'rule-outside' })];
    }
    if (isRule) {
      const leavesProject = isLinked && origin.layer !== 'user' && !disk.contains(cwd, real);
      return reader
        .file(path, 'rule', origin)
        .map((entry) => (leavesProject && entry.scope ? withReason(entry, { reason: 'rule-outside-late' }) : entry));
    }
    visited.add(real);
    const names = disk.volume.list(real);
    if (!names) return [reader.listed(path, 'rule', origin, { reason: 'unreadable' })];
    return names.flatMap((name) => walk(disk.path.join(path, name)));
  };
  return walk(rulesDir);
}
