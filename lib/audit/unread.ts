// All that a limit leaves unread. The audit reports it, and a plan that would depend on it is refused.

import { limitsPassedBy, type TextLimit } from '../document/unread';
import { MAX_FILES_IN_FOLDER } from '../loader/memory-files';
import type { MemoryFolder } from '../projects/memory-folder';
import { MAX_TREE_FILES } from '../projects/source-tree';
import type { MemoryFile, Survey } from '../projects/survey';
import { MAX_FILE_BYTES } from '../system/disk/volume';

export interface Unread extends Omit<TextLimit, 'cause'> {
  /** A file or a folder. */
  path: string;
  cause: TextLimit['cause'] | 'notes' | 'too-large' | 'tree';
  /** The folder whose files the unread part can link to. Missing where that can be any file. */
  folder?: string;
}

function unreadOf({ path, content, reason, layer, role }: MemoryFile): Unread[] {
  if (reason === 'too-large') return [{ path, cause: reason, limit: MAX_FILE_BYTES }];
  // Auto memory imports nothing.
  const matters = ({ cause }: TextLimit): boolean =>
    layer !== 'auto' || role === 'import' || (cause !== 'imports' && cause !== 'nesting');
  const limits = content ? limitsPassedBy(content) : [];
  return limits.filter(matters).map((each) => ({ path, ...each }));
}

function unreadInFolder({ folder, index, topics, overflow }: MemoryFolder): Unread[] {
  const all: Unread[] = [
    ...(overflow ? [{ path: folder, cause: 'notes' as const, limit: MAX_FILES_IN_FOLDER }] : []),
    ...[index, ...topics].flatMap(unreadOf),
  ];
  return all.map((each) => ({ ...each, folder }));
}

export function unreadIn({ project: { path }, tree, folders, files }: Survey): Unread[] {
  return [
    ...folders.flatMap(unreadInFolder),
    ...(tree.count >= MAX_TREE_FILES ? [{ path, cause: 'tree' as const, limit: MAX_TREE_FILES, folder: path }] : []),
    ...files.filter(({ layer }) => layer !== 'auto').flatMap(unreadOf),
  ];
}
