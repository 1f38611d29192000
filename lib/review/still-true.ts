import { projectAudit } from '../audit';
import { setDismissed } from '../audit/dismissals';
import { doubtsTruth } from '../audit/offers';
import { Refusal } from '../base/refusal';
import { confirmText } from '../history/observe';
import { recordMarks } from '../history/record';
import { textDates } from '../history/versions';
import { needsConfirmation } from '../store/chosen-folders';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import type { FoundFile } from '../workspace/find-file';
import type { Workspace } from '../workspace/workspace';
import type { StillTrueMark } from './record';

/** Whether the file on disk has the text with this hash. If not, open pages ask again. */
export function hasText(catalogue: Catalogue, path: string, hash: string | undefined): boolean {
  catalogue.store.touched([path], { quietly: true });
  if (catalogue.disk.content(path)?.hash === hash) return true;
  catalogue.events.emit('change');
  return false;
}

/**
 * Resets a file's age, and dismisses the findings that doubt what it says. A conflict with another file stays open,
 * since that file may be the wrong one.
 */
export async function markStillTrue(workspace: Workspace, { file, survey }: FoundFile): Promise<StillTrueMark> {
  if (needsConfirmation(workspace.store, file)) throw new Refusal(403, 'locked.held', { path: file.path });
  const earlier = textDates(workspace.store, file)?.confirmedAt;
  await confirmText(workspace, survey.project, file);
  // Audited after the mark, so that a finding about age is not dismissed, and comes back when the mark is old.
  const { open } = await projectAudit(workspace, survey.project);
  // The file may have changed meanwhile, and nobody has vouched for its new lines.
  const vouchedFor = hasText(workspace, file.path, file.content?.hash) ? open : [];
  const doubts = vouchedFor.filter(
    (each) => doubtsTruth(each) && [each, ...each.related].every(({ path }) => path === file.path),
  );
  if (doubts.length > 0) await setDismissed(workspace.store, doubts, true);
  const dismissed = doubts.map(({ id, version }) => ({ id, version }));
  return { realPath: file.realPath, hash: file.content?.hash, earlier, dismissed };
}

/** Gives a file its earlier age and its findings back. */
export async function withdrawMark(store: Store, { realPath, hash, earlier, dismissed }: StillTrueMark): Promise<void> {
  await store.withWriteLock(() => recordMarks(store, [{ realPath, hash, confirmedAt: earlier }]));
  if (dismissed.length > 0) await setDismissed(store, dismissed, false);
}
