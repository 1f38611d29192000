// What the history knows of a memory folder's files from the time when a note left the folder.

import type { AppliedPlan } from '../../history/applied-plans';
import { historyOf } from '../../history/versions';
import { storedText } from '../../store/objects';
import type { Store } from '../../store/store';

/** No more than this many versions of an index are read, newest first. */
const MAX_VERSIONS = 100;

/** A file's text before and after one change. */
export interface FormerChange {
  before: string;
  after: string;
}

/** What a plan did to the file that it left at `realPath`, also where it moved the file there. */
export function changeBy(store: Store, { steps }: AppliedPlan, realPath: string): FormerChange | undefined {
  const step = steps.find(({ path }) => path === realPath);
  const source = step?.movedFrom ? steps.find(({ path }) => path === step.movedFrom) : step;
  const [before, after] = [source?.before, step?.after].map((hash) => storedText(store.dataDir, hash));
  return before === undefined || after === undefined ? undefined : { before, after };
}

/** A file's stored texts, newest first. */
export function formerTexts(store: Store, realPath: string): string[] {
  const versions = historyOf(store, realPath)?.versions.slice(-MAX_VERSIONS) ?? [];
  return versions.toReversed().flatMap(({ hash }) => storedText(store.dataDir, hash) ?? []);
}
