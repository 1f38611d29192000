import type { Content } from '../base/content';
import { remembered } from '../base/remembered';
import { inTurn, mapInSlices } from '../base/slices';
import type { KnownSecrets } from '../document/secrets';
import { storedText } from '../store/objects';
import type { Store } from '../store/store';
import { secretValuesIn } from '../store/text-facts';
import type { Catalogue } from '../workspace/catalogue';
import { diffOn } from '../workspace/on-pool';
import { presentFiles } from './snapshots';

export interface FileChange {
  path: string;
  change: 'added' | 'removed' | 'changed' | 'moved';
  movedFrom?: string;
  /** Each side's text. Undefined if it was purged. */
  before(): string | undefined;
  after(): string | undefined;
  /** What its diff must mask. A value can have its label in another file, and in an old version only. */
  secrets(): Promise<KnownSecrets>;
}

/** Stored texts under their paths: a snapshot, or the history at one moment. */
export interface StoredFiles {
  project?: string;
  files: { path: string; hash: string }[];
}

type Side = Map<string, { hash: string; text(): string | undefined }>;

function sideOf(store: Store, { files }: StoredFiles): Side {
  return new Map(files.map(({ path, hash }) => [path, { hash, text: () => storedText(store.dataDir, hash) }]));
}

async function presentSide(catalogue: Catalogue, { project, files }: StoredFiles): Promise<Side> {
  const side: Side = new Map();
  const add = (file: string, content?: Content): void => {
    if (content) side.set(file, { hash: content.hash, text: () => content.text });
  };
  for (const { realPath, content } of await presentFiles(catalogue, project)) add(realPath, content);
  // A file that no longer loads, such as a dropped import, is not thereby removed.
  for (const { path: file } of files)
    if (!side.has(file) && catalogue.disk.realPath(file) === file) add(file, catalogue.disk.content(file));
  return side;
}

/** The files that differ between a snapshot and a later one, or now. */
export async function compareSnapshot(
  catalogue: Catalogue,
  from: StoredFiles,
  to?: StoredFiles,
): Promise<FileChange[]> {
  const before = sideOf(catalogue.store, from);
  const after = to ? sideOf(catalogue.store, to) : await presentSide(catalogue, from);
  const secrets = remembered<void, Promise<KnownSecrets>>(async () => {
    const texts = await mapInSlices(changes, (each) => [each.before() ?? '', each.after() ?? '']);
    return catalogue.secrets.get().with(await secretValuesIn(catalogue.pool, texts.flat()));
  });
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  const changes: FileChange[] = paths.flatMap((path) => {
    const [old, next] = [before.get(path), after.get(path)];
    if (old?.hash === next?.hash) return [];
    const change = old && next ? 'changed' : old ? 'removed' : 'added';
    return { path, change, before: old?.text ?? (() => ''), after: next?.text ?? (() => ''), secrets };
  });
  return changes;
}

/** A changed file with its diff. There is none where a side was purged. */
export interface DescribedChange extends Pick<FileChange, 'path' | 'movedFrom' | 'change'> {
  diff?: Awaited<ReturnType<typeof diffOn>>;
}

export const describeChanges = (catalogue: Catalogue, changes: readonly FileChange[], reveal = false) =>
  inTurn(changes, async ({ path, movedFrom, change, before, after, secrets }): Promise<DescribedChange> => {
    const [old, next] = [before(), after()];
    const diff =
      old === undefined || next === undefined ? undefined : await diffOn(catalogue, old, next, reveal, await secrets());
    return { path, movedFrom, change, diff };
  });
