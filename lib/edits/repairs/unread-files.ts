// Repairs that get Claude to read a file that it passes over.

import { Refusal } from '../../base/refusal';
import { appendBlock, plainText } from '../../document/edit/text-edits';
import { INDEX_NAME } from '../../loader/index-cut';
import type { MemoryFolder } from '../../projects/memory-folder';
import type { MemoryFile, Survey } from '../../projects/survey';
import type { Environment } from '../../store/environment';
import type { ChangeSet } from '../steps/change-set';
import { ignoreInGit } from '../steps/gitignore';
import { assertInside, assertUnlocked } from '../steps/locks';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { withoutImports } from '../steps/no-imports';
import { rebased } from '../steps/relink';

/** Without symbolic links, as on Windows, git writes a link as a file that holds its target's path and no newline. */
function isLinkAsText(changes: ChangeSet, path: string): boolean {
  const { disk } = changes;
  const text = changes.text(path) ?? '';
  return /^[^\n\0]{1,1000}$/.test(text) && disk.isFile(disk.path.resolve(disk.path.dirname(path), text));
}

function addImport(changes: ChangeSet, importer: string, path: string): void {
  const { disk } = changes;
  const target = disk.relative(disk.path.dirname(disk.realPath(importer)), path).replaceAll(' ', '\\ ');
  changes.edit(importer, (text) => appendBlock(text, `@${target}`), { keepsDate: true });
}

/** Imports a file from `rival` if that lies beside it, else from a `CLAUDE.md` that does. */
export function importBeside(changes: ChangeSet, survey: Survey, file: MemoryFile, rival: string): void {
  const { catalogue, disk } = changes;
  // An import from a file above would load it for every other folder too, so it goes into a file beside it.
  const folder = file.nestedIn ?? disk.path.dirname(file.path).replace(/[\\/]\.claude$/, '');
  const isBeside = [folder, disk.path.join(folder, '.claude')].includes(disk.path.dirname(rival));
  const shared = isBeside ? rival : disk.path.join(folder, 'CLAUDE.md');
  const importer = isLinkAsText(changes, shared) ? disk.path.join(folder, 'CLAUDE.local.md') : shared;
  assertInside(catalogue, folder, importer);
  addImport(changes, importer, file.path);
  if (importer !== shared) {
    changes.note('repairNote.linkAsText', { path: shared });
    ignoreInGit(changes, importer);
  }
  if (!disk.contains(survey.project.path, file.path)) changes.note('repairNote.needsApproval');
}

/** Whether a file is an index with notes of its own. Beside the user's `CLAUDE.md`, they are within reach as it is. */
function hasNotes(environment: Environment, { path }: MemoryFile, right: string): boolean {
  const { basename, dirname } = environment.disk.path;
  if (basename(path) !== INDEX_NAME || dirname(path) === dirname(right)) return false;
  return memoryFolderAt(environment, dirname(path)).topics.length > 0;
}

/** Moves a file to `right`, or joins it to the one that is there. Its links and imports still lead where they did. */
export function moveToWhereRead(changes: ChangeSet, survey: Survey, file: MemoryFile, right: string): void {
  const { catalogue, disk } = changes;
  const [from, to] = [disk.path.dirname(file.path), disk.path.dirname(right)];
  assertUnlocked(catalogue, file);
  if (disk.contains(survey.project.path, right)) assertInside(catalogue, survey.project.path, right);
  if (file.layer === 'auto') {
    const source = { folder: memoryFolderAt(catalogue, from), label: survey.project.name };
    mergeFolders(changes, [source], survey.folders[0] as MemoryFolder);
    return;
  }
  if (isLinkAsText(changes, right)) throw new Refusal(409, 'repair.linkAsText', { path: right });
  if (hasNotes(catalogue, file, right)) {
    addImport(changes, right, file.path);
    changes.note('repairNote.importedInPlace', { path: file.path, importer: right });
    return;
  }
  const rebase = (text: string): string => {
    // An index imports nothing, so its writer meant no `@word` as an import.
    const meant = disk.path.basename(file.path) === INDEX_NAME ? withoutImports(catalogue, text, right) : text;
    return from === to ? meant : rebased(disk, meant, from, to);
  };
  const own = plainText(rebase(changes.text(file.path) ?? ''));
  const there = changes.text(right);
  if (there !== undefined && plainText(there).trim() === own.trim()) changes.remove(file.path);
  else if (there === undefined || file.role === 'rule') {
    // Two rules stay two files, since each has a scope of its own.
    const path = there === undefined ? right : changes.freePath(right);
    changes.move(file.path, path);
    changes.edit(path, rebase, { keepsDate: true });
  } else {
    changes.edit(right, (old) => appendBlock(old, own));
    changes.remove(file.path);
  }
  if (file.layer === 'local') ignoreInGit(changes, right);
}
