import { hashOf } from '../../../base/hash';
import { MemoryDocument } from '../../../document/model';
import { listPlans } from '../../../history/applied-plans';
import { isStale } from '../../../inventory/items';
import { overviewOf } from '../../../inventory/overview';
import { INDEX_NAME } from '../../../loader/index-cut';
import { linkResolver } from '../../../projects/link-targets';
import type { MemoryFolder, Topic } from '../../../projects/memory-folder';
import { linkablesOf } from '../../../projects/notes';
import type { MemoryFile, Survey } from '../../../projects/survey';
import type { Workspace } from '../../../workspace/workspace';
import { formerTexts } from '../../steps/former-texts';

/**
 * The names of the notes whose entry somebody took out of the index. A change that dropped most entries at once was
 * rather an accident, such as a write over the whole file.
 */
function takenOut(workspace: Workspace, folder: MemoryFolder): Set<string> {
  const find = linkResolver(workspace.disk, folder.folder, workspace.machine.home, linkablesOf(folder));
  const listedIn = (text: string): Set<string> =>
    new Set(new MemoryDocument(text).references.flatMap((each) => find(each, INDEX_NAME)?.name ?? []));
  const names = new Set<string>();
  let newer = listedIn(folder.index.content?.text ?? '');
  const seen = new Set(newer);
  const { realPath } = folder.index;
  // An entry that went with an undo was never meant to be there.
  const undone = new Set(
    listPlans(workspace.store).flatMap(({ undone, steps }) =>
      steps.flatMap(({ path, after }) => (undone && path === realPath ? after : [])),
    ),
  );
  for (const text of formerTexts(workspace, realPath).filter((each) => !undone.has(hashOf(each)))) {
    const older = listedIn(text);
    const dropped = [...older].filter((name) => !newer.has(name));
    const isMeant = dropped.length <= Math.max(1, older.size / 2);
    // Only the last time that a note left counts.
    for (const name of dropped) if (isMeant && !seen.has(name)) names.add(name);
    for (const name of older) seen.add(name);
    newer = older;
  }
  return names;
}

/** The orphans that are better archived than linked, since a link would have Claude believe them again. */
export async function outdatedOrphans(workspace: Workspace, survey: Survey, orphans: ReadonlySet<MemoryFile>) {
  if (orphans.size === 0) return [];
  const { items } = await overviewOf(workspace, survey.project);
  const stale = new Set(items.filter(isStale).map(({ file }) => file.path));
  return survey.folders.flatMap((folder) => {
    const notes = folder.topics.filter((note) => orphans.has(note));
    const removed = notes.length > 0 ? takenOut(workspace, folder) : undefined;
    return notes.flatMap((note): { note: Topic; why: 'stale' | 'removed' }[] => {
      if (stale.has(note.path)) return [{ note, why: 'stale' }];
      return removed?.has(note.name) ? [{ note, why: 'removed' }] : [];
    });
  });
}
