import type { RepairTools } from '../../audit/repair';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { MemoryFile } from '../../projects/survey';
import { ignoreInGit } from '../steps/gitignore';
import { assertUnlocked } from '../steps/locks';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { withLinksMended } from './dead-links';
import { editAllWith } from './edit-all';
import type { RepairInPlan } from './in-plan';
import { repairIndexIn } from './index/repair-index';
import { importBeside, moveToWhereRead } from './unread-files';

/** Turns what a rule's repair asks for into steps of a plan. Notes to link are put in `orphans`, to be filed together. */
export function repairTools(plan: RepairInPlan, file: MemoryFile, orphans: Set<MemoryFile>): RepairTools {
  const { changes, workspace, survey } = plan;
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
    editAllWith: (test, change) => editAllWith(changes, file, test, change),
    note: (id, values) => changes.note(id, values),
    linkFromIndex: () => orphans.add(file),
    async moveOutOfIndex(only) {
      await repairIndexIn({ ...plan, folder: folder() }, { only });
    },
    mendLinks: (dead) => edit((text) => withLinksMended(text, dead)),
    moveTo: (right) => moveToWhereRead(plan, file, right),
    importBeside: (rival) => importBeside(plan, file, rival),
    mergeFolderInto: (target, label) =>
      mergeFolders(changes, [{ folder: folder(), label }], memoryFolderAt(workspace, target)),
    ignoreInGit: () => ignoreInGit(changes, file.path),
  };
}
