import { hashOf } from '../../../base/hash';
import { remembered } from '../../../base/remembered';
import { findReferences } from '../../../document/model';
import { listPlans } from '../../../history/applied-plans';
import { type Ratings, ratingsOf } from '../../../inventory/items';
import { overviewOf } from '../../../inventory/overview';
import { INDEX_NAME } from '../../../loader/index-cut';
import type { MemoryFolder, Topic } from '../../../projects/memory-folder';
import { unreadFolders } from '../../../projects/repository-memory';
import type { MemoryFile, Survey } from '../../../projects/survey';
import type { Environment } from '../../../store/environment';
import type { Store } from '../../../store/store';
import { committedTexts } from '../../../system/git/committed-texts';
import type { Workspace } from '../../../workspace/workspace';
import { formerTexts } from '../../steps/former-texts';
import { resolverIn } from '../../steps/relink';

/** The index's texts in Memoscope's history. An entry that went with an undo was never meant to be there. */
function recordedTexts(store: Store, { index: { realPath } }: MemoryFolder): string[] {
  const steps = listPlans(store).flatMap((plan) => (plan.undone ? plan.steps : []));
  const undone = new Set(steps.flatMap(({ path, after }) => (path === realPath ? after : [])));
  return formerTexts(store, realPath).filter((text) => !undone.has(hashOf(text)));
}

/** The histories that the project's repository has of the index: its own, and those of its committed copies. */
function textsInGit({ disk, machine }: Environment, survey: Survey, folder: MemoryFolder): Promise<string[][]> {
  const root = survey.context?.repository?.root;
  if (!root) return Promise.resolve([]);
  const copies = folder === survey.folders[0] ? unreadFolders(disk, machine.home, survey) : [];
  const indexes = [folder, ...copies].map(({ index }) => index.realPath).filter((path) => disk.contains(root, path));
  return Promise.all(indexes.map((path) => committedTexts(root, disk.relative(root, path))));
}

/**
 * The names of the notes whose entry somebody took out, in an index's texts from the newest on. A change that dropped
 * most entries at once was rather an accident, such as a write over the whole file.
 */
function takenOut(texts: readonly string[], namesOn: (line: string) => string[]): string[] {
  const lists = texts.map((text) => new Set(text.split('\n').flatMap(namesOn)));
  const seen = new Set<string>();
  return lists.flatMap((older, at) => {
    const dropped = [...older].filter((name) => lists[at - 1]?.has(name) === false);
    // Only the last time that a note left counts.
    const last = dropped.filter((name) => !seen.has(name));
    for (const name of older) seen.add(name);
    return dropped.length <= Math.max(1, older.size / 2) ? last : [];
  });
}

/** The orphans that are better archived than linked, since a link would have Claude believe them again. */
export async function outdatedOrphans(
  workspace: Workspace,
  survey: Survey,
  orphans: ReadonlySet<MemoryFile>,
  given?: Ratings,
) {
  const found: { note: Topic; why: 'stale' | 'removed' }[] = [];
  for (const folder of survey.folders) {
    const notes = folder.topics.filter((note) => orphans.has(note));
    if (notes.length === 0) continue;
    const ratings = given ?? ratingsOf((await overviewOf(workspace, survey.project)).items);
    const find = resolverIn(workspace, folder);
    // An index's versions have most lines in common.
    const namesOn = remembered((line: string) =>
      findReferences(line).flatMap((each) => find(each, INDEX_NAME)?.name ?? []),
    );
    const recorded = [folder.index.content?.text ?? '', ...recordedTexts(workspace.store, folder)];
    const histories = [recorded, ...(await textsInGit(workspace, survey, folder))];
    const removed = new Set(histories.flatMap((texts) => takenOut(texts, namesOn)));
    for (const note of notes) {
      const isStale = ratings.get(note.path)?.rating.band === 'stale';
      if (isStale || removed.has(note.name)) found.push({ note, why: isStale ? 'stale' : 'removed' });
    }
  }
  return found;
}
