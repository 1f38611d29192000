import { fingerprintsOf, type KnownSecrets, MAX_FOLLOWED_VALUES } from '../document/secrets';
import { rememberSecrets } from '../store/secrets';
import { secretValuesIn, storedTexts } from '../store/text-facts';
import { sweep } from '../workspace/sweep';
import type { Workspace } from '../workspace/workspace';
import { textUses } from './stored-texts';

/**
 * The secrets to keep from a remote or a model. To stay quick, pages and audits follow only a file's first
 * `MAX_FOLLOWED_VALUES`. Here the rest are remembered too, also those that only a stored text still labels.
 * `unread` is a folder in which a limit has hidden some notes.
 */
export async function everySecret(workspace: Workspace): Promise<{ known: KnownSecrets; unread?: string }> {
  const { store, pool, secrets } = workspace;
  const { holders, unread } = await sweep(workspace);
  const known = secrets.get();
  if (known.values.length + known.fingerprints.size < MAX_FOLLOWED_VALUES) return { known, unread };
  const present = holders.map(({ text }) => text);
  const stored = storedTexts(store.dataDir, new Set(textUses(store).map(({ hash }) => hash)));
  const values = [...(await secretValuesIn(pool, present, 'all')), ...(await secretValuesIn(pool, stored, 'all'))];
  await rememberSecrets(store, fingerprintsOf(values));
  return { known: (await secrets.load()).with(values), unread };
}
