import { doubtsTruth } from '../audit/offers';
import type { Finding } from '../audit/types';
import { distinctBy } from '../base/group-by';
import { lockOf } from '../edits/steps/locks';
import { historyOf } from '../history/versions';
import { type Item, stalestFirst } from '../inventory/items';
import type { Overview } from '../inventory/overview';
import type { Environment } from '../store/environment';
import type { Store } from '../store/store';
import { REVIEW_EVERY_MS } from './record';
import { lastReviewOf } from './status';

/** The warnings that say that one of a file's statements is no longer true. */
export const doubtsOf = ({ file, findings }: Item): Finding[] =>
  findings.filter((finding) => finding.level !== 'note' && finding.path === file.path && doubtsTruth(finding));

function hasEvidence(item: Item): boolean {
  const { rating, age, staleness } = item;
  // Proof always counts. What is only likely is not asked about again while a "still true" is within the shelf life.
  const isVouchedFor = age.source === 'confirmed' && (age.days ?? 0) < staleness.shelfLife;
  return rating.band === 'stale' || (rating.band === 'check' && !isVouchedFor) || doubtsOf(item).length > 0;
}

/** Whether a file's text was written after `since`, and neither made nor confirmed in Memoscope. */
function isUnseen(store: Store, { file, age }: Item, since: number): boolean {
  // An index changes with every new note, and the note is what there is to read.
  if (file.role === 'index' || age.source === 'confirmed' || (age.since ?? file.content?.mtimeMs ?? 0) < since)
    return false;
  return historyOf(store, file.realPath)?.versions.find(({ hash }) => hash === file.content?.hash)?.by !== 'plan';
}

/**
 * What there is to review: the files with evidence against them, stalest first, and then the new ones, newest first.
 * With `everyNote`, all other notes follow.
 */
export function candidatesOf(environment: Environment, overviews: readonly Overview[], everyNote = false) {
  const monthAgo = environment.now() - REVIEW_EVERY_MS;
  const all = overviews.flatMap(({ project, items }) => {
    const since = Math.min(monthAgo, lastReviewOf(environment.store, project.path)?.startedAt ?? monthAgo);
    return items.flatMap((item) => {
      if (!item.file.content || item.file.archived) return [];
      const isDoubted = hasEvidence(item);
      // Nothing speaks against a new one. It is there because nobody has looked at its text yet.
      const isNew = !isDoubted && isUnseen(environment.store, item, since);
      const isWanted = isDoubted || isNew || (everyNote && item.file.role === 'topic');
      return isWanted && !lockOf(environment, item.file) ? [{ item, project: project.path, isDoubted, isNew }] : [];
    });
  });
  all.sort(
    (a, b) =>
      Number(b.isDoubted) - Number(a.isDoubted) ||
      Number(b.isNew) - Number(a.isNew) ||
      (a.isNew && (a.item.age.days ?? 0) - (b.item.age.days ?? 0)) ||
      stalestFirst(a.item, b.item),
  );
  // A file that several projects share is shown once, in the project where most speaks against it.
  return distinctBy(all, ({ item }) => item.file.realPath);
}
