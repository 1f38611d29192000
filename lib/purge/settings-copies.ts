// An undo needs a copy of the settings file that a plan changed, with any token in it. No page offers to purge such a
// file, so a copy goes by itself once its token has left the file.

import { inTurn } from '../base/slices';
import { KnownSecrets } from '../document/secrets';
import { forgetTexts } from '../history/forget';
import { rereadRecords } from '../history/stored-texts';
import { allHistories, type FileHistory } from '../history/versions';
import { storedText } from '../store/objects';
import { notePurgedSecrets } from '../store/secrets';
import type { Store } from '../store/store';
import { factOfEach } from '../store/text-facts';
import { bytesAt } from '../system/files';

/** The tokens that another program took out, and the copies that hold them. What a plan took, its undo must return. */
async function outlived({ dataDir, pool }: Store, { path, versions }: FileHistory) {
  const texts = versions.map(({ hash }) => storedText(dataDir, hash) ?? '');
  const present = bytesAt(path)?.toString() ?? '';
  const tokens = (await factOfEach(pool, 'all', texts)).flatMap((values, at) =>
    versions[at + 1]?.by === 'plan'
      ? []
      : values.filter((value) => ![texts[at + 1], present].some((later) => later?.includes(value))),
  );
  const hashes = versions.flatMap(({ hash }, at) =>
    hash && tokens.some((value) => texts[at]?.includes(value)) ? hash : [],
  );
  return hashes.length > 0 ? { path, tokens, hashes } : [];
}

/** Removes the copies of settings files that hold a token which the file no longer does. */
export async function forgetOldTokens(store: Store): Promise<void> {
  const find = async () => {
    const settings = allHistories(store).filter(({ path }) => path.endsWith('.json'));
    return (await inTurn(settings, (each) => outlived(store, each))).flat();
  };
  if ((await find()).length === 0) return;
  await store.withWriteLock(async () => {
    rereadRecords(store);
    for (const { path, tokens, hashes } of await find()) {
      await notePurgedSecrets(store, [path], new KnownSecrets(tokens));
      await forgetTexts(store, new Set(hashes));
    }
  });
}
