import type { MemoryFolder } from '../projects/memory-folder';
import { groupBy } from '../text/group-by';
import type { Facts } from './rule';

/** The folders whose index is a file that Claude gets, with what every finding about such an index has. */
export function liveIndexes({ folders }: Facts) {
  return folders.flatMap((folder) => {
    const { path, content, meter } = folder.index;
    if (!content || !meter || folder.veto) return [];
    return { ...folder, content, meter, cause: `index\0${path}`, data: { folder: folder.folder, index: path } };
  });
}

/** The names of the notes that each line of a folder's index leads to. */
export function targetsByLine({ index, links, topics }: MemoryFolder): Map<number, string[]> {
  const names = new Map(topics.map((note) => [note.path, note.name]));
  const own = links.filter(({ from, to }) => from === index.path && names.has(to ?? ''));
  return new Map(
    [...groupBy(own, ({ line }) => line)].map(([line, some]) => [
      line,
      some.map(({ to }) => names.get(to ?? '') ?? ''),
    ]),
  );
}
