// For hooks and `resolve`, which have no time to load a schema or to open a workspace.
import fs from 'node:fs';
import path from 'node:path';
import { KnownSecrets, NO_SECRETS } from '../document/secrets/known';

export const SECRETS_FILE = 'secrets.json';

/** The secrets of the record in `secrets.ts`. A missing or damaged one gives none. */
export function rememberedIn(dataDir: string): KnownSecrets {
  try {
    return new KnownSecrets([], JSON.parse(fs.readFileSync(path.join(dataDir, SECRETS_FILE), 'utf8')).found);
  } catch {
    return NO_SECRETS;
  }
}
