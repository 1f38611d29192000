import { distinctBy, groupBy } from '../base/group-by';
import { mapInSlices } from '../base/slices';
import type { Message } from '../i18n/message';
import { readObject, storeObject } from '../store/objects';
import { SECRETS } from '../store/secrets';
import type { Store } from '../store/store';
import { INTERRUPTIONS } from './interruptions';
import { purgedHashes, recordFaults, rereadRecords, type TextUse, textUses } from './stored-texts';

const RECORDS_NAMED = 3;

async function unreadable(store: Store, uses: readonly TextUse[]): Promise<TextUse[]> {
  const byHash = groupBy(uses, ({ hash }) => hash);
  const bad = (await mapInSlices(byHash, ([hash, some]) => (readObject(store.dataDir, hash) ? [] : some))).flat();
  const purged = bad.length > 0 ? purgedHashes(store) : undefined;
  return distinctBy(bad, (use) => `${use.hash} ${use.path}`).filter(({ hash }) => !purged?.has(hash));
}

/** Stores a text again if its file still holds it. */
function mend(store: Store, { path, hash }: TextUse): void {
  const content = store.disk.content(path);
  if (content?.hash === hash && content.encoding === 'utf-8') storeObject(store.dataDir, content.text, true);
}

/** Those of `uses` whose stored text is missing, empty or altered, though nobody purged it, and cannot be mended. */
export async function findDamagedTexts(store: Store, uses: readonly TextUse[]): Promise<TextUse[]> {
  const suspects = await unreadable(store, uses);
  if (suspects.length === 0) return [];
  const confirm = (): Promise<TextUse[]> => {
    // Another process may have dropped a text together with its records.
    rereadRecords(store);
    const used = new Set(textUses(store).map(({ hash }) => hash));
    const needed = suspects.filter(({ hash }) => used.has(hash));
    for (const use of suspects) mend(store, use);
    return unreadable(store, needed);
  };
  // Damage is also reported where the data folder cannot be written.
  return store.withWriteLock(confirm).catch(() => suspects);
}

/** What people should be told about damaged records, and about the damaged texts that were found. */
export function describeDamage(store: Store, texts: readonly TextUse[]): Message[] {
  const others = [store.inspect(INTERRUPTIONS), store.inspect(SECRETS)].flatMap(({ fault }) => fault ?? []);
  const faults = [...recordFaults(store), ...others];
  const messages: Message[] = faults.slice(0, RECORDS_NAMED).map(({ id, values }) => ({ id, values }));
  if (faults.length > RECORDS_NAMED)
    messages.push({ id: 'damage.moreRecords', values: { count: faults.length - RECORDS_NAMED } });
  const count = new Set(texts.map(({ hash }) => hash)).size;
  if (texts[0]) messages.push({ id: 'damage.texts', values: { count, path: texts[0].path } });
  return messages;
}
