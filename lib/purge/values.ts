import { inTurn } from '../base/slices';
import { KnownSecrets } from '../document/secrets';
import type { Draft } from '../history/drafts';
import { hasObject, readObject } from '../store/objects';
import { SECRETS } from '../store/secrets';
import { secretValuesIn } from '../store/text-facts';
import type { Catalogue } from '../workspace/catalogue';
import { textIn } from './occurrences';

/** Every secret in some files' texts, wherever its label is or was, and which of `own` are still stored. */
export async function secretsEverIn(
  catalogue: Catalogue,
  files: readonly string[],
  own: ReadonlySet<string>,
  drafts: Draft[],
) {
  const { store } = catalogue;
  const elsewhere = await catalogue.allSecrets();
  const valuesIn = async (text = ''): Promise<string[]> => [
    ...(await secretValuesIn(catalogue.pool, [text], 'all')),
    ...elsewhere.findIn(text).map(({ start, end }) => text.slice(start, end)),
  ];
  const unstored = [
    ...files.map((file) => store.disk.text(file)),
    ...drafts.flatMap(({ text, baseText }) => [text, baseText]),
  ];
  const values = await inTurn(unstored, valuesIn);
  const stored: string[] = [];
  await inTurn([...own], async (hash) => {
    const bytes = readObject(store.dataDir, hash);
    // A damaged text is given up with the rest, since it may hold a secret too.
    if (hasObject(store.dataDir, hash)) stored.push(hash);
    if (bytes) values.push(await valuesIn(textIn(bytes)));
  });
  // An earlier purge took the texts that held these, and may have had to leave them elsewhere.
  const { purgedFrom } = store.read(SECRETS);
  return {
    secrets: new KnownSecrets(
      values.flat(),
      files.flatMap((file) => purgedFrom[file] ?? []),
    ),
    stored,
  };
}
