import { KnownSecrets, secretValues } from '../document/secrets';
import { type Draft, draftRecord, dropDrafts, keepDraft, listDrafts } from '../history/drafts';
import { purgedHashes } from '../history/stored-texts';
import { SECRETS } from '../store/secrets';
import type { Store } from '../store/store';
import { holdsAny, purgedText } from './occurrences';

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

/**
 * A draft as it may be stored. An editor that was open during a purge still holds what was purged, and sends it again.
 * A secret that the file itself still holds stays, or saving the draft would take it out of the file unasked.
 */
export function withoutPurged(store: Store, draft: Draft): Draft {
  const { path, text, base, baseText = '' } = draft;
  const isBasePurged = base !== null && purgedHashes(store).has(base);
  const purged = new KnownSecrets([], Object.values(store.read(SECRETS).purgedFrom).flat());
  const present = store.disk.text(path) ?? '';
  // A short value has no fingerprint.
  const values = [...secretValues(text, purged.findIn(text)), ...(isBasePurged ? secretValues(baseText) : [])];
  return {
    ...draft,
    text: purgedText(text, new KnownSecrets(values.filter((value) => !present.includes(value)))),
    baseText: isBasePurged || holdsAny(baseText, purged) ? undefined : draft.baseText,
  };
}
