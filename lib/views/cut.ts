import type { MemoryFolder } from '../projects/memory-folder';

/** The notes that Claude does not know of, because every way to them starts past the index's cut. */
export const notesPastCut = ({ topics }: MemoryFolder) =>
  topics.filter(({ reach, archived }) => reach === 'past-cut' && !archived);

/** The lines and notes that a folder's cut loses. Every page counts them here. */
export function describeCut(folder: MemoryFolder | undefined) {
  const cut = folder?.index.meter?.cut;
  if (!cut || folder.skipReason) return undefined;
  return { folder: folder.folder, line: cut.lastLine, lines: cut.lostLines, notes: notesPastCut(folder).length };
}

export type CutView = NonNullable<ReturnType<typeof describeCut>>;
