import path from 'node:path';
import { groupBy } from '../base/group-by';
import { inSlices, mapInSlices } from '../base/slices';
import { listPlans } from '../history/applied-plans';
import { draftsOf } from '../history/drafts';
import { lineageOf } from '../history/lineage';
import { listSnapshots } from '../history/snapshots';
import { textUses } from '../history/stored-texts';
import { allHistories } from '../history/versions';
import { hasObject, OBJECTS } from '../store/objects';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import { filesHolding, holdsAny } from './occurrences';
import { secretsEverIn } from './values';

export interface PurgeOptions {
  /** Leaves the file's versions that hold no secret. */
  onlySecrets?: boolean;
}

/**
 * What a purge leaves, and why. `file`: a file still holds a secret, and so does the stored copy of its present text.
 * `current`: the text is the file's present one. `shared`: another file had the same text. `data`: a draft, an
 * archived file or another of Memoscope's own files holds a secret, and removing it would lose more than that.
 */
export interface Remainder {
  path: string;
  why: 'file' | 'synced' | 'current' | 'shared' | 'data';
}

/** The first folder of a path in the data folder. */
export const areaOf = ({ dataDir }: Store, file: string): string =>
  path.relative(dataDir, file).split(path.sep)[0] ?? '';

/** The files that the history knows and that are still there. */
async function presentTexts(store: Store, files: readonly string[]) {
  const known = new Set([...files, ...allHistories(store).map((history) => history.path)]);
  const read = await mapInSlices(known, (file) => ({ file, content: store.disk.content(file) }));
  return read.flatMap(({ file, content }) => (content ? { path: file, hash: content.hash, text: content.text } : []));
}

/**
 * What purging files would do. Their own stored texts go, and every secret that they ever held is looked for in all
 * the others too: a promotion, a copy or a rename by another program may have carried it anywhere.
 */
export async function purgeScope(catalogue: Catalogue, files: readonly string[], { onlySecrets }: PurgeOptions) {
  const { store } = catalogue;
  const lineage = lineageOf(store, files);
  const uses = groupBy(textUses(store), ({ hash }) => hash);
  const drafts = files.flatMap((file) => draftsOf(catalogue, file));
  const own = [...uses].flatMap(([hash, some]) => (some.some(lineage.includes) ? hash : []));
  const secrets = await secretsEverIn(catalogue, files, own, drafts);
  // A damaged text is given up with the rest, since it may hold a secret too.
  const stored = own.filter((hash) => hasObject(store.dataDir, hash));
  const holders = await filesHolding(store.dataDir, secrets);
  const isText = (file: string): boolean => areaOf(store, file) === OBJECTS && !file.endsWith('.tmp');
  const withSecret = new Set(holders.filter(isText).map((file) => path.basename(file)));

  const present = await presentTexts(store, files);
  const inUse = new Map(present.map((file) => [file.hash, file.path]));
  const remains: Remainder[] = [];
  await inSlices(present, (file) => holdsAny(file.text, secrets) && remains.push({ path: file.path, why: 'file' }));
  const hashes = new Set<string>();
  const otherFiles = new Set<string>();
  for (const hash of new Set([...withSecret, ...(onlySecrets ? [] : stored)])) {
    const others = (uses.get(hash) ?? []).filter((use) => !lineage.includes(use));
    const holder = inUse.get(hash) ?? (withSecret.has(hash) ? undefined : others[0]?.path);
    if (holder === undefined) {
      hashes.add(hash);
      for (const use of others) otherFiles.add(use.path);
    } else if (!withSecret.has(hash))
      remains.push({ path: holder, why: files.includes(holder) ? 'current' : 'shared' });
  }
  const isPurged = (hash: string | null): boolean => hash !== null && hashes.has(hash);
  return {
    lineage,
    secrets,
    /** The stored texts that go. */
    hashes,
    /** The files whose versions stay, with the secrets taken out. */
    otherFiles: [...otherFiles].sort(),
    /** The stored texts that keep a secret, because each is some file's present one. */
    stays: [...withSecret].filter((hash) => inUse.has(hash)),
    /** The ids of the drafts that go. */
    drafts: new Set(drafts.filter(({ text }) => !onlySecrets || holdsAny(text, secrets)).map(({ id }) => id)),
    /** The files of the data folder, stored texts aside, that hold a secret. */
    holders: holders.filter((file) => !isText(file)),
    remains,
    plans: listPlans(store).filter(({ steps }) => steps.some(({ before }) => isPurged(before))),
    snapshots: listSnapshots(store).filter(({ files }) =>
      files.some((use) => isPurged(use.hash) && lineage.includes(use)),
    ),
  };
}
