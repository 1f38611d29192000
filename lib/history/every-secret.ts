import { inSlices, inTurn } from '../base/slices';
import { secretValuesOf } from '../document/masked';
import { fingerprintsOf, type KnownSecrets, MAX_FOLLOWED_VALUES, secretValues } from '../document/secrets';
import { readObject } from '../store/objects';
import { rememberSecrets } from '../store/secrets';
import type { Catalogue } from '../workspace/catalogue';
import { textUses } from './stored-texts';

/**
 * The secrets to keep from a remote or a model. To stay quick, pages and audits follow only a file's first
 * `MAX_FOLLOWED_VALUES`. Here the rest are remembered too, also those that only a stored text still labels.
 */
export async function everySecret(catalogue: Catalogue): Promise<KnownSecrets> {
  const { store } = catalogue;
  const known = await catalogue.allSecrets();
  if (known.values.length + known.fingerprints.size < MAX_FOLLOWED_VALUES) return known;
  const values: string[][] = [];
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  await inSlices(
    surveys.flatMap(({ files }) => files),
    ({ content }) =>
      secretValuesOf(content).length >= MAX_FOLLOWED_VALUES && values.push(secretValues(content?.text ?? '')),
  );
  await inSlices(new Set(textUses(store).map(({ hash }) => hash)), (hash) =>
    values.push(secretValues(readObject(store.dataDir, hash)?.toString() ?? '')),
  );
  await rememberSecrets(store, fingerprintsOf(values.flat()));
  return (await catalogue.allSecrets()).with(values.flat());
}
