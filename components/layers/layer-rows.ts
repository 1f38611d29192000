import type { LayersView } from '@/components/client';

export type FileView = LayersView['files'][number];
type FoldKind = 'on-demand' | 'skipped' | 'duplicate';

/** A layer of no more rows than this is listed as it is. */
const FEW_ROWS = 8;
/** Folding fewer files than this saves no room. */
const WORTH_FOLDING = 4;
const FOLD_KINDS: FoldKind[] = ['on-demand', 'skipped', 'duplicate'];

/**
 * A layer's rows. In a long layer, such as a monorepo's, many files that do not load now are folded by why, so that
 * those that do stay in view. An import stays with the file that imports it.
 */
export function foldRows(files: readonly FileView[]) {
  let kind: string | undefined;
  const kinds = files.map(({ importer, status, reason }) => {
    if (!importer) kind = reason === 'duplicate' ? reason : status;
    return kind;
  });
  const folds = (files.length > FEW_ROWS ? FOLD_KINDS : [])
    .map((each) => ({ kind: each, files: files.filter((_, at) => kinds[at] === each) }))
    .filter((fold) => fold.files.length >= WORTH_FOLDING);
  return { open: files.filter((_, at) => !folds.some((fold) => fold.kind === kinds[at])), folds };
}
