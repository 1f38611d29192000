import { groupBy } from '../../base/group-by';
import { inTurn } from '../../base/slices';
import type { MemoryFile } from '../../projects/survey';
import type { ChangeSet } from '../steps/change-set';
import { lockOf } from '../steps/locks';

/** Changes the memory files of every project whose text passes `test`, apart from `own`. Each keeps its age. */
export async function editAllWith(
  changes: ChangeSet,
  own: MemoryFile,
  test: (text: string) => boolean,
  change: (text: string) => string,
): Promise<void> {
  const { catalogue } = changes;
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  const files = surveys.flatMap((survey) => survey.files).filter(({ realPath }) => realPath !== own.realPath);
  for (const [file] of groupBy(files, ({ realPath }) => realPath).values()) {
    if (!file.content || !test(file.content.text)) continue;
    if (lockOf(catalogue, file)) changes.note('repairNote.leftIn', { path: file.path });
    else changes.edit(file.path, change, { keepsDate: true });
  }
}
