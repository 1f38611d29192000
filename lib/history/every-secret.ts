import { contentsIn } from '../base/content';
import { inTurn, mapInSlices } from '../base/slices';
import { secretsOf, secretValuesOf } from '../document/masked';
import { fingerprintsOf, type KnownSecrets, MAX_FOLLOWED_VALUES, secretValues } from '../document/secrets';
import { storedText } from '../store/objects';
import { rememberSecrets } from '../store/secrets';
import type { Catalogue } from '../workspace/catalogue';
import { secretValuesOn } from '../workspace/on-pool';
import { textUses } from './stored-texts';

/**
 * The secrets to keep from a remote or a model. To stay quick, pages and audits follow only a file's first
 * `MAX_FOLLOWED_VALUES`. Here the rest are remembered too, also those that only a stored text still labels.
 */
export async function everySecret(catalogue: Catalogue): Promise<KnownSecrets> {
  const { store } = catalogue;
  const known = await catalogue.allSecrets();
  if (known.values.length + known.fingerprints.size < MAX_FOLLOWED_VALUES) return known;
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  const contents = surveys.flatMap(({ files }) => contentsIn(files));
  const inFiles = await mapInSlices(contents, (content) =>
    secretValuesOf(content).length >= MAX_FOLLOWED_VALUES ? secretValues(content.text, secretsOf(content)) : [],
  );
  const hashes = new Set(textUses(store).map(({ hash }) => hash));
  const inHistory = await inTurn([...hashes], (hash) => secretValuesOn(catalogue, storedText(store.dataDir, hash)));
  const values = [...inFiles, ...inHistory].flat();
  await rememberSecrets(store, fingerprintsOf(values));
  return (await catalogue.allSecrets()).with(values);
}
