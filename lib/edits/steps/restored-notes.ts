import { inTurn } from '../../base/slices';
import { listPlans } from '../../history/applied-plans';
import { historyOf } from '../../history/versions';
import type { Operation, Plan } from '../../plans/plan';
import { ARCHIVE_FOLDER } from '../../projects/memory-folder';
import type { Catalogue } from '../../workspace/catalogue';
import { ChangeSet } from './change-set';
import { lockOf } from './locks';
import { type Returning, relist } from './relist';

/** Adds the index lines of the notes that some operations bring back. An index that they restore too stays as it was. */
export async function withNotesListed(
  catalogue: Catalogue,
  operations: Operation[],
): Promise<Pick<Plan, 'operations' | 'notes'>> {
  const { disk, store } = catalogue;
  const changes = new ChangeSet(catalogue);
  const restored = new Set(operations.map(({ path: file }) => file));
  const created = operations.filter(({ path: file, expected }) => expected === null && file.endsWith('.md'));
  const seenIn = new Set(created.flatMap(({ path: file }) => historyOf(store, file)?.projects ?? []));
  const surveys = await inTurn(
    catalogue.projects().filter((each) => seenIn.has(each.path)),
    (each) => catalogue.survey(each),
  );
  const folders = new Map(
    surveys.flatMap((survey) => survey.folders).map((each) => [disk.realPath(each.folder), each]),
  );
  const plans = new Map(listPlans(store).map((plan) => [plan.id, plan]));
  for (const [real, folder] of folders) {
    if (restored.has(folder.index.realPath) || lockOf(catalogue, folder.index)) continue;
    const notes = created.flatMap(({ path: file, content }): Returning[] => {
      const name = disk.relative(real, file);
      if (!disk.contains(real, file) || name.startsWith(`${ARCHIVE_FOLDER}/`)) return [];
      const plan = plans.get(historyOf(store, file)?.versions.at(-1)?.plan ?? '');
      // A plan that moved the note changed its entry and did not take it away.
      const wasMoved = plan?.steps.some(({ movedFrom }) => movedFrom === file);
      return [
        { name, formerName: name, text: Buffer.from(content ?? '').toString(), plan: wasMoved ? undefined : plan },
      ];
    });
    if (notes.length > 0) relist(changes, folder, notes);
  }
  const listing = changes.done();
  const more = listing.operations.filter(({ path: file }) => !restored.has(disk.realPath(file)));
  return { operations: [...operations, ...more], notes: listing.notes };
}
