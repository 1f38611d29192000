import { inSlices } from '../base/slices';
import { KnownSecrets, secretValues } from '../document/secrets';
import type { Draft } from '../history/drafts';
import { hasObject, readObject } from '../store/objects';
import type { Workspace } from '../workspace/workspace';
import { leftoverValues } from './leftovers';
import { textIn } from './occurrences';

/** Every secret in a file's texts, be its label there or in another file, and which of `own` are still stored. */
export async function secretsEverIn(workspace: Workspace, realPath: string, own: ReadonlySet<string>, drafts: Draft[]) {
  const { store } = workspace;
  const elsewhere = await workspace.allSecrets();
  const valuesIn = (text = ''): string[] => [
    ...secretValues(text),
    ...elsewhere.findIn(text).map(({ start, end }) => text.slice(start, end)),
  ];
  const unstored = [store.disk.text(realPath), ...drafts.flatMap(({ text, baseText }) => [text, baseText])];
  const values = [...leftoverValues(store, realPath, own), ...unstored.flatMap(valuesIn)];
  const stored: string[] = [];
  await inSlices(own, (hash) => {
    const bytes = readObject(store.dataDir, hash);
    // A damaged text is given up with the rest, since it may hold a secret too.
    if (hasObject(store.dataDir, hash)) stored.push(hash);
    if (bytes) values.push(...valuesIn(textIn(bytes)));
  });
  return { secrets: new KnownSecrets(values), stored };
}
