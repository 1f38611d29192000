import { overviewOf } from '../../../inventory/overview';
import type { IndexInPlan } from '../in-plan';
import type { Shrunk } from './shrink';

const MAX_NAMED = 20;

/** Warns of stale notes whose entries come back from past the cut: Claude would start to believe them again. */
export async function noteStaleReturns(target: IndexInPlan, { files, meter }: Shrunk): Promise<void> {
  const { changes, workspace, survey, folder } = target;
  if (files.length === 0 || meter.cut) return;
  const { items } = await overviewOf(workspace, survey.project);
  const stale = new Set(
    items.flatMap(({ file, rating }) => (['stale', 'check'].includes(rating.band) ? file.path : [])),
  );
  // An entry that goes to a sub-index is no more in view than it was.
  const away = new Set(
    files.flatMap(({ kind, passages }) => (kind === 'long' ? [] : passages.flatMap(({ targets }) => targets))),
  );
  const names = folder.topics
    .filter(({ reach, path, name }) => reach === 'past-cut' && !away.has(name) && stale.has(path))
    .map(({ name }) => name);
  if (names.length === 0) return;
  const listed = [...names.slice(0, MAX_NAMED), ...(names.length > MAX_NAMED ? ['…'] : [])].join(', ');
  changes.note('repairNote.staleReturns', { count: names.length, names: listed });
}
