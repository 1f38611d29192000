import { inTurn } from '../base/slices';
import { KnownSecrets, secretValues } from '../document/secrets';
import type { Draft } from '../history/drafts';
import { readObject } from '../store/objects';
import { SECRETS } from '../store/secrets';
import { secretValuesIn } from '../store/text-facts';
import type { Catalogue } from '../workspace/catalogue';
import { textIn } from './occurrences';

/** Every secret in some files' texts, wherever its label is or was. `own` are the hashes of their stored texts. */
export async function secretsEverIn(catalogue: Catalogue, files: readonly string[], own: string[], drafts: Draft[]) {
  const { store } = catalogue;
  const elsewhere = await catalogue.allSecrets();
  const valuesIn = async (text = ''): Promise<string[]> => [
    ...(await secretValuesIn(catalogue.pool, [text], 'all')),
    ...secretValues(text, elsewhere.findIn(text)),
  ];
  const unstored = [
    ...files.map((file) => store.disk.text(file)),
    ...drafts.flatMap(({ text, baseText }) => [text, baseText]),
  ];
  const inUnstored = await inTurn(unstored, valuesIn);
  const inStored = await inTurn(own, async (hash) => {
    const bytes = readObject(store.dataDir, hash);
    return bytes ? valuesIn(textIn(bytes)) : [];
  });
  // An earlier purge took the texts that held these, and may have had to leave them elsewhere.
  const { purgedFrom } = store.read(SECRETS);
  const purgedBefore = files.flatMap((file) => purgedFrom[file] ?? []);
  return new KnownSecrets([...inUnstored, ...inStored].flat(), purgedBefore);
}
