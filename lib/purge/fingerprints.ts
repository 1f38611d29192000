// A fingerprint must be quick to look for, so a weak password is as quick to guess from it, however it is hashed. That
// gives nothing away while a file or a stored text holds the value itself. After a purge it would, so it is dropped.

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AUDIT_CACHE } from '../audit/kept';
import { DAY_MS } from '../base/days';
import { inTurn, mapInSlices } from '../base/slices';
import { fingerprintsOf, KnownSecrets, secretValues } from '../document/secrets';
import { allHistories } from '../history/versions';
import { forgetSecrets, SECRETS } from '../store/secrets';
import type { Catalogue } from '../workspace/catalogue';
import { forgetPurgedHashes } from './hashes';
import { filesHolding, textIn } from './occurrences';
import { syncedRemains } from './purge';
import { forgetOldTokens } from './settings-copies';

/** A conversation or an editor that was open during the purge still has the value, and may write it again. */
const GRACE_MS = 7 * DAY_MS;

/** The values of `secrets` that memory files or the data folder hold. */
async function valuesHeld(catalogue: Catalogue, secrets: KnownSecrets): Promise<string[]> {
  const { store } = catalogue;
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  const files = [...surveys.flatMap((survey) => survey.files), ...allHistories(store)].map((file) => file.path);
  const valuesIn = (text = ''): string[] => secretValues(text, secrets.findIn(text));
  const inFiles = await mapInSlices(new Set(files), (file) => valuesIn(store.disk.text(file)));
  const holders = await filesHolding(store.dataDir, secrets);
  const inData = await mapInSlices(holders, (file) => valuesIn(textIn(fs.readFileSync(file))));
  return [...new Set([...inFiles, ...inData].flat())];
}

/** Forgets the purged secrets that nothing holds any more, once the grace has passed. */
export async function forgetPurgedSecrets(catalogue: Catalogue): Promise<void> {
  const { store, readOnly } = catalogue;
  if (readOnly) return;
  await forgetOldTokens(store);
  const { purgedFrom, graceFrom } = store.read(SECRETS);
  if (Date.now() < (graceFrom ?? 0) + GRACE_MS) return;
  await forgetPurgedHashes(store);
  if (graceFrom === undefined) return;
  const purged = new KnownSecrets([], Object.values(purgedFrom).flat());
  if ((await syncedRemains(catalogue, purged)).length > 0) return forgetSecrets(store, new Set());
  await store.withWriteLock(async () => {
    const held = new Set(fingerprintsOf(await valuesHeld(catalogue, purged)));
    const unheld = new Set([...purged.fingerprints].filter((each) => !held.has(each)));
    await forgetSecrets(store, unheld);
    // Kept findings name the secrets that they knew by a hash.
    if (unheld.size > 0) fs.rmSync(path.join(store.dataDir, AUDIT_CACHE), { recursive: true, force: true });
  });
}

/** For a dashboard, which can run for weeks. */
export async function keepForgettingSecrets(catalogue: Catalogue): Promise<void> {
  for (;;) {
    await forgetPurgedSecrets(catalogue).catch(console.error);
    await setTimeout(DAY_MS, undefined, { ref: false });
  }
}
