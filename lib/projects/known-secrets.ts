import { secretValuesOf } from '../document/masked';
import { KnownSecrets, NO_SECRETS } from '../document/secrets';
import type { Survey } from './survey';

type Files = Pick<Survey, 'files'>;

const bySurvey = new WeakMap<Files['files'], KnownSecrets>();
/** The last set made. Handing out the same one while the values stay the same keeps masked texts cached. */
let latest = NO_SECRETS;

function setOf(found: readonly string[]): KnownSecrets {
  const values = [...new Set(found)];
  if (values.length === 0) return NO_SECRETS;
  if (values.join('\0') !== latest.values.join('\0')) latest = new KnownSecrets(values);
  return latest;
}

function secretsOfSurvey({ files }: Files): KnownSecrets {
  const known =
    bySurvey.get(files) ??
    setOf(files.flatMap(({ content }) => (content && content.encoding !== 'binary' ? secretValuesOf(content) : [])));
  bySurvey.set(files, known);
  return known;
}

/** The secrets found in any memory file of these projects, in any layer, archived notes included. */
export function knownSecrets(...surveys: readonly Files[]): KnownSecrets {
  const sets = surveys.map(secretsOfSurvey).filter((known) => known !== NO_SECRETS);
  return sets.length > 1 ? setOf(sets.flatMap(({ values }) => values)) : (sets[0] ?? NO_SECRETS);
}
