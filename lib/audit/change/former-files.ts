import { featuresOf, similarity } from '../../document/similarity';
import type { MemoryFile } from '../../projects/survey';

/** Git takes the same share of likeness for a rename. */
const ALIKE = 0.5;
/** Past this many pairs, only files with the same bytes count as moved. */
const MAX_PAIRS = 40_000;

/** For each memory file after a change, the same file before it: by its path, or else by its text. */
export function formerFiles(before: readonly MemoryFile[], after: readonly MemoryFile[]): Map<MemoryFile, MemoryFile> {
  const left = new Map(before.map((file) => [file.realPath, file]));
  const former = new Map<MemoryFile, MemoryFile>();
  const pair = (file: MemoryFile, old?: MemoryFile): void => {
    if (old && !former.has(file) && left.delete(old.realPath)) former.set(file, old);
  };
  for (const file of after) pair(file, left.get(file.realPath));
  const byHash = new Map([...left.values()].map((file) => [file.content?.hash, file]));
  for (const file of after) if (file.content) pair(file, byHash.get(file.content.hash));

  const added = after.filter((file) => !former.has(file));
  if (left.size === 0 || added.length * left.size > MAX_PAIRS) return former;
  const featured = (file: MemoryFile) => ({ file, features: featuresOf(file.content?.text ?? '') });
  const gone = [...left.values()].map(featured);
  const pairsOf = ({ file, features }: ReturnType<typeof featured>) =>
    gone.map((old) => ({ file, old: old.file, score: similarity(features, old.features) }));
  const scored = added.map(featured).flatMap(pairsOf);
  for (const { file, old } of scored.filter(({ score }) => score >= ALIKE).sort((a, b) => b.score - a.score))
    pair(file, old);
  return former;
}
