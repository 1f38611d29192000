import type { RepairTools } from '../../audit/repair';
import { distinctBy } from '../../base/group-by';
import { inTurn } from '../../base/slices';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { MemoryFile } from '../../projects/survey';
import { ignoreInGit } from '../steps/gitignore';
import { assertUnlocked, lockOf } from '../steps/locks';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { withLinksMended } from './dead-links';
import { type IndexInPlan, repairIndexIn } from './index/repair-index';
import { importBeside, moveToWhereRead } from './unread-files';

type PlanSoFar = Omit<IndexInPlan, 'folder'>;

/** Turns what a rule's repair asks for into steps of a plan. Notes to link are put in `orphans`, to be filed together. */
export function repairTools(plan: PlanSoFar, file: MemoryFile, orphans: Set<MemoryFile>): RepairTools {
  const { changes, workspace, survey } = plan;
  const holdsFile = ({ index, topics }: MemoryFolder) => index.path === file.path || topics.includes(file as Topic);
  const folder = () => survey.folders.find(holdsFile) as MemoryFolder;
  const edit: RepairTools['edit'] = (change) => {
    assertUnlocked(workspace, file);
    changes.edit(file.path, change, { keepsDate: true });
  };
  return {
    edit,
    /** Changes the other memory files of every project whose text passes `test`. Each keeps its age. */
    async editAllWith(test, change) {
      const surveys = await inTurn(workspace.projects(), (project) => workspace.survey(project));
      const others = surveys.flatMap(({ files }) => files).filter(({ realPath }) => realPath !== file.realPath);
      for (const other of distinctBy(others, ({ realPath }) => realPath)) {
        if (!other.content || !test(other.content.text)) continue;
        if (lockOf(workspace, other)) changes.note('repairNote.leftIn', { path: other.path });
        else changes.edit(other.path, change, { keepsDate: true });
      }
    },
    note: (id, values) => changes.note(id, values),
    linkFromIndex: () => orphans.add(file),
    async moveOutOfIndex(only) {
      await repairIndexIn({ ...plan, folder: folder() }, { only });
    },
    mendLinks: (dead) => edit((text) => withLinksMended(text, dead)),
    moveTo: (right) => moveToWhereRead(changes, survey, file, right),
    importBeside: (rival) => importBeside(changes, survey, file, rival),
    mergeFolderInto: (target, label) =>
      mergeFolders(changes, [{ folder: folder(), label }], memoryFolderAt(workspace, target)),
    ignoreInGit: () => ignoreInGit(changes, file.path),
  };
}
