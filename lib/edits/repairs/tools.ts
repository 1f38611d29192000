import { projectAges } from '../../audit/project-ages';
import type { RepairTools } from '../../audit/repair';
import { removeLinks } from '../../document/edit/entries';
import { retarget } from '../../document/edit/links';
import { appendBlock, applyEdits, plainText } from '../../document/edit/text-edits';
import { findReferences } from '../../document/model';
import { needsIgnoring } from '../../projects/git-ignore';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { MemoryFile, Survey } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import type { ChangeSet } from '../steps/change-set';
import { addToIndex, lineOfNote } from '../steps/folder-edits';
import { addToGitignore } from '../steps/gitignore';
import { assertInside, assertUnlocked } from '../steps/locks';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { editAllWith } from './edit-all';
import { repairIndexIn } from './index/repair-index';

/** Turns what a rule's repair asks for into steps of a plan. */
export function repairTools(changes: ChangeSet, workspace: Workspace, survey: Survey, file: MemoryFile): RepairTools {
  const { disk } = workspace;
  const folder = (): MemoryFolder =>
    survey.folders.find(
      ({ index, topics }) => index.path === file.path || topics.includes(file as Topic),
    ) as MemoryFolder;
  const edit: RepairTools['edit'] = (change) => {
    assertUnlocked(workspace, file);
    changes.edit(file.path, change, { keepsDate: true });
  };
  return {
    edit,
    editAllWith: (test, change) => editAllWith(changes, workspace, file, test, change),
    note: (id, values) => changes.note(id, values),
    linkFromIndex: () =>
      addToIndex(changes, workspace, folder(), [lineOfNote(workspace, file as Topic)], fieldsOfNote(file).type),

    async moveOutOfIndex(only) {
      repairIndexIn(changes, workspace, folder(), await projectAges(workspace, survey.project), { only });
    },

    mendLinks(dead) {
      edit((text) => {
        const edits = findReferences(text).flatMap((reference) => {
          const [only, another] = (reference.style === 'link' && dead.get(reference.target)) || [];
          return only && !another ? retarget(text, reference, only) : [];
        });
        // With the file gone, the words on its line may be all that is left of it.
        return removeLinks(
          applyEdits(text, edits),
          ({ style, target }) => (style === 'link' && dead.has(target) ? 'gone' : 'live'),
          { keepWords: true },
        );
      });
    },

    moveTo(right) {
      assertUnlocked(workspace, file);
      if (disk.contains(survey.project.path, right)) assertInside(workspace, survey.project.path, right);
      const text = changes.text(file.path) ?? '';
      if (changes.text(right) === undefined && file.layer !== 'auto') changes.move(file.path, right);
      else {
        if (file.layer === 'auto')
          mergeFolders(
            changes,
            workspace,
            [{ folder: memoryFolderAt(workspace, disk.path.dirname(file.path)), label: survey.project.name }],
            survey.folders[0] as MemoryFolder,
          );
        else changes.edit(right, (old) => appendBlock(old, plainText(text)));
        changes.remove(file.path);
      }
      if (file.layer === 'local' && needsIgnoring(disk, right)) addToGitignore(changes, workspace, right);
    },

    importBeside(rival) {
      // An import from a file above would load it for every other folder too, so it goes into a file beside it.
      const folder = file.nestedIn ?? disk.path.dirname(file.path).replace(/[\\/]\.claude$/, '');
      const isBeside = [folder, disk.path.join(folder, '.claude')].includes(disk.path.dirname(rival));
      const importer = isBeside ? rival : disk.path.join(folder, 'CLAUDE.md');
      assertInside(workspace, folder, importer);
      const target = disk.relative(disk.path.dirname(disk.realPath(importer)), file.path).replaceAll(' ', '\\ ');
      changes.edit(importer, (text) => appendBlock(text, `@${target}`), { keepsDate: true });
      if (!disk.contains(survey.project.path, file.path)) changes.note('repairNote.needsApproval');
    },

    ignoreInGit() {
      if (needsIgnoring(disk, file.path)) addToGitignore(changes, workspace, file.path);
    },
  };
}
