import * as z from 'zod';
import { escapeRegExp } from '../../base/escape';
import { Refusal } from '../../base/refusal';
import { planner } from '../../plans/plan';
import { findNote } from '../../projects/notes';
import type { MemoryFile, Survey } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import { assertInFolder } from '../steps/archive';
import type { ChangeSet } from '../steps/change-set';
import { relinkFolder } from '../steps/folder-edits';
import { assertMovable, assertUnlocked, lockOf } from '../steps/locks';
import { fileName } from '../steps/names';
import { withLinks } from '../steps/rebase';
import { fileInput, nameInput, openFile } from '../steps/target';

/** Rewrites the Markdown links that a project's instruction files have to a renamed file. */
function relinkInstructions(
  changes: ChangeSet,
  workspace: Workspace,
  { files }: Survey,
  file: MemoryFile,
  path: string,
): void {
  const { disk } = workspace;
  for (const other of files) {
    if (other.layer === 'auto' || other === file || !other.content || lockOf(workspace, other)) continue;
    const folder = disk.path.dirname(other.path);
    const targetFor = (linked: string): string | undefined =>
      linked === file.path ? disk.relative(folder, path) : undefined;
    changes.edit(other.path, (text) => withLinks(disk, text, folder, targetFor), { keepsDate: true });
  }
}

/** Rewrites the imports of a renamed file. */
function reimport(
  changes: ChangeSet,
  workspace: Workspace,
  { context, files }: Survey,
  file: MemoryFile,
  name: string,
): void {
  const { disk } = workspace;
  for (const { importer, path } of context?.entries ?? []) {
    const from = path === file.path && importer && files.find((each) => each.realPath === disk.realPath(importer.path));
    if (!importer || !from) continue;
    assertUnlocked(workspace, from);
    const [old, next] = [disk.path.basename(file.path), name].map((each) => each.replaceAll(' ', '\\ ')) as [
      string,
      string,
    ];
    const at = importer.written.lastIndexOf(old);
    const start = importer.written.slice(0, at) || (/^[\w.-]/.test(next) ? '' : './');
    const written = new RegExp(`(?<=@)${escapeRegExp(importer.written)}(?!\\S)`, 'g');
    if (at >= 0)
      changes.edit(
        from.path,
        (text) => text.replace(written, () => start + next + importer.written.slice(at + old.length)),
        { keepsDate: true },
      );
  }
}

export const rename = planner({
  input: z.object({ ...fileInput, name: nameInput }),
  async plan(input, workspace) {
    const { disk } = workspace;
    const { file, survey, changes, name: old, finish } = await openFile(workspace, input);
    assertMovable(workspace, file);
    if (!['topic', 'rule', 'import'].includes(file.role))
      throw new Refusal(409, 'refused.fixedName', { path: file.path });
    const found = findNote(survey, file.path);
    const name = fileName(input.name, {
      folders: found !== undefined,
      extension: file.role === 'import' ? disk.path.extname(old) : '.md',
    });
    const path = disk.path.join(found?.folder.folder ?? disk.path.dirname(file.path), name);
    if (changes.isTaken(path)) throw new Refusal(409, 'refused.exists', { path });
    changes.move(file.path, path);
    if (found) {
      assertInFolder(disk, found.folder, path);
      relinkFolder(changes, workspace, found.folder, [{ note: found.note, to: { name } }]);
    } else {
      reimport(changes, workspace, survey, file, name);
      relinkInstructions(changes, workspace, survey, file, path);
    }
    return finish('action.rename', { old, name });
  },
});
