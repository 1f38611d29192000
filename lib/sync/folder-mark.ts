import fs from 'node:fs';

const statsOf = (folder: string) => (fs.existsSync(folder) ? fs.statSync(folder, { bigint: true }) : undefined);

/** Stands for a folder itself. It stays when the folder is moved or changed, and a copy or a new folder has another. */
export function folderMark(folder: string): string | undefined {
  const stats = statsOf(folder);
  return stats && `folder-mark:${stats.ino}:${stats.birthtimeNs}`;
}

export const wasMadeBefore = (folder: string, time = 0): boolean => (statsOf(folder)?.birthtimeMs ?? time) < time;
