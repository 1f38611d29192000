// For hooks and `resolve`, which have no time to load a schema or to open a workspace.
import fs from 'node:fs';
import path from 'node:path';
import { KnownSecrets, NO_SECRETS } from '../document/secrets/known';

export const SECRETS_FILE = 'secrets.json';

/** The secrets of the record in `secrets.ts`. A missing or damaged one gives none. */
export function rememberedIn(dataDir: string, { withoutDismissed = false } = {}): KnownSecrets {
  try {
    const { found, dismissed } = JSON.parse(fs.readFileSync(path.join(dataDir, SECRETS_FILE), 'utf8'));
    const left = new Set<string>(withoutDismissed ? Object.values<string[]>(dismissed ?? {}).flat() : []);
    const fingerprints = found.filter((each: string) => !left.has(each));
    return new KnownSecrets([], fingerprints);
  } catch {
    return NO_SECRETS;
  }
}
