import type { ProjectFacts } from './rule';

/** `folder` is the memory folder, and `index` the path of its `MEMORY.md`. */
export interface InFolder {
  folder: string;
  index: string;
}

/** The folders whose index is a file that Claude gets, with what every finding about such an index has. */
export function liveIndexes({ folders }: ProjectFacts) {
  return folders.flatMap((folder) => {
    const { path, content, meter } = folder.index;
    if (!content || !meter || folder.skipReason) return [];
    const data = { folder: folder.folder, index: path };
    return { ...folder, index: { ...folder.index, content }, meter, cause: `index\0${path}`, data };
  });
}
