import type { KnownSecrets } from '../document/secrets';
import { type Draft, draftRecord, dropDrafts, keepDraft, listDrafts } from '../history/drafts';
import type { Store } from '../store/store';
import { holdsAny } from './occurrences';

/** The records that still hold a secret once the drafts `dropped` are gone. Another file's unsaved text is never cut. */
export function draftsLeftHolding(store: Store, dropped: ReadonlySet<string>, secrets: KnownSecrets): string[] {
  return listDrafts(store)
    .filter(({ id, text }) => !dropped.has(id) && holdsAny(text, secrets))
    .map(({ path }) => store.disk.path.join(store.dataDir, draftRecord(path).file));
}

/** Removes the drafts `dropped`. Any other loses its copy of the text that it started from, if that holds a secret. */
export async function forgetDrafts(store: Store, dropped: ReadonlySet<string>, secrets: KnownSecrets): Promise<void> {
  await dropDrafts(store, ({ id }) => dropped.has(id));
  const startsFromSecret = ({ baseText = '' }: Draft): boolean => holdsAny(baseText, secrets);
  for (const draft of listDrafts(store).filter(startsFromSecret).reverse())
    await keepDraft(store, { ...draft, baseText: undefined });
}
