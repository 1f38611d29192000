import { INDEX_NAME } from '../loader/index-cut';
import type { Entry } from '../loader/types';
import { compareFolders } from '../projects/compare-folders';
import type { MemoryFolder } from '../projects/memory-folder';
import { needsConfirmation } from '../store/chosen-folders';
import type { Catalogue } from '../workspace/catalogue';
import { diffOn } from '../workspace/on-pool';

/** Past this many files, the rest are listed without their diffs. */
const MAX_DIFFS = 200;

type State = 'index' | 'differing' | 'missing' | 'onlyLive';

/** How another folder differs from the live one. Each diff leads from the live text to the other, with secrets masked. */
export async function describeComparison(catalogue: Catalogue, live: MemoryFolder, other: MemoryFolder) {
  const { missing, differing, onlyLive, same, indexDiffers } = compareFolders(live, other);
  const row = (state: State, name: string, ours?: Entry, theirs?: Entry) => ({ state, name, ours, theirs });
  const rows = [
    ...(indexDiffers ? [row('index', INDEX_NAME, live.index, other.index)] : []),
    ...differing.map((pair) => row('differing', pair.other.name, pair.live, pair.other)),
    ...missing.map((note) => row('missing', note.name, undefined, note)),
    ...onlyLive.map((note) => row('onlyLive', note.name, note)),
  ];
  const isShown = (file?: Entry): boolean => !file || !needsConfirmation(catalogue.store, file);
  const compare = (ours?: Entry, theirs?: Entry) =>
    diffOn(catalogue, ours?.content?.text ?? '', theirs?.content?.text ?? '');
  return {
    folder: other.folder,
    liveFolder: live.folder,
    counts: { missing: missing.length, differing: differing.length, onlyLive: onlyLive.length, same },
    files: await Promise.all(
      rows.map(async ({ state, name, ours, theirs }, at) => ({
        state,
        name,
        diff: at < MAX_DIFFS && isShown(ours) && isShown(theirs) ? await compare(ours, theirs) : undefined,
      })),
    ),
  };
}

export type ComparisonView = Awaited<ReturnType<typeof describeComparison>>;
