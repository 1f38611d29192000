import { isBorrowed, isInTests } from '../base/file-roles';
import { EVERY_LANGUAGE } from '../document/lexicon/language';
import { readIndex } from '../loader/auto-memory';
import { INDEX_NAME } from '../loader/index-cut';
import { encodeName } from '../loader/slug';
import type { Disk } from '../system/disk/disk';
import { type MemoryFolder, readMemoryFolder } from './memory-folder';
import { fieldsOfNote } from './notes';
import { filesOf } from './source-tree';
import type { Survey } from './survey';

const MAX_DEPTH = 5;
/** An index in such a place is a skill's, or an agent's, which Claude Code does read. */
const ELSEWHERE = /(?:^|\/)(?:skills|agent-memory(?:-local)?)\//i;
const NAMED_AS_MEMORY = new RegExp(EVERY_LANGUAGE.part('memoryFolder'), 'i');
/** A copy of Claude Code's own folder holds many projects' memory, each under its slug. */
const UNDER_SLUG = /(?:^|\/)projects\/([^/]+)\/memory\/[^/]+$/;

/** A memory folder without the links that lead out of `root`: a checkout can point one at any file of the user's. */
export function folderWithin(disk: Disk, home: string, root: string, folder: string): MemoryFolder {
  const read = readMemoryFolder(disk, home, { folder, index: readIndex(disk, folder) });
  const isInside = ({ realPath }: { realPath: string }): boolean => disk.contains(disk.realPath(root), realPath);
  const index = isInside(read.index) ? read.index : { ...read.index, content: undefined };
  return { ...read, index, topics: read.topics.filter(isInside) };
}

/** The memory folders among a project's files that Claude Code does not load, whether or not git tracks them. */
export function unreadFolders(disk: Disk, home: string, survey: Survey): MemoryFolder[] {
  const { project, context, tree, files, folders } = survey;
  if (!context?.repository) return [];
  const isOfProject = (name: string): boolean =>
    UNDER_SLUG.exec(name)?.[1]?.endsWith(`-${encodeName(project.name)}`) ?? true;
  const isRead = (path: string): boolean =>
    folders.some(({ folder }) => disk.contains(disk.realPath(folder), disk.realPath(path))) ||
    files.some((file) => file.path === path && file.status !== 'skipped');
  const looksLikeMemory = ({ folder, topics }: MemoryFolder): boolean =>
    NAMED_AS_MEMORY.test(disk.relative(project.path, folder)) ||
    topics.filter((note) => fieldsOfNote(note).type).length > topics.length / 2;
  return filesOf(tree)
    .filter((name) => name.endsWith(`/${INDEX_NAME}`))
    .filter((name) => name.split('/').length <= MAX_DEPTH && isOfProject(name))
    .filter((name) => !ELSEWHERE.test(name) && !isInTests(name) && !isBorrowed(name))
    .map((name) => disk.path.join(project.path, name))
    .filter((path) => !disk.contains(context.configDir, path) && !isRead(path))
    .map((path) => disk.path.dirname(path))
    .filter((folder, _, all) => !all.some((other) => other !== folder && disk.contains(other, folder)))
    .map((folder) => folderWithin(disk, home, project.path, folder))
    .filter((each) => each.index.content && looksLikeMemory(each));
}
