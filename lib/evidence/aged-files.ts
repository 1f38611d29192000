import { isDeepStrictEqual } from 'node:util';
import { loadsSooner, type MemoryFile, type Survey } from '../projects/survey';
import { type Age, ageReader, type Dates } from './age';
import { type ShelfLives, type Staleness, stalenessOf } from './staleness';

/** A memory file with what is known about how stale it is. */
export interface AgedFile {
  file: MemoryFile;
  /** The projects that it belongs to. */
  projects: readonly string[];
  age: Age;
  staleness: Staleness;
}

export function agedFilesOf({ project, files }: Survey, dates: Dates, shelfLives: ShelfLives): AgedFile[] {
  const ageOf = ageReader(files, dates);
  const projects = [project.path];
  return files.map((file) => {
    const age = ageOf(file);
    return { file, projects, age, staleness: stalenessOf(file, age, shelfLives) };
  });
}

export function areSameAges(a: readonly AgedFile[], b: readonly AgedFile[]): boolean {
  return a.length === b.length && a.every((row, at) => row.file === b[at]?.file && isDeepStrictEqual(row, b[at]));
}

/** Joins several projects' rows. A shared file counts once, with the status by which it comes closest to loading. */
export function mergeAgedFiles<T extends AgedFile>(lists: readonly (readonly T[])[]): T[] {
  const merged = new Map<string, T>();
  for (const rows of lists) {
    for (const row of rows) {
      const rival = merged.get(row.file.realPath);
      const best = rival && !loadsSooner(row.file, rival.file) ? rival : row;
      merged.set(row.file.realPath, rival ? { ...best, projects: [...rival.projects, ...row.projects] } : row);
    }
  }
  return [...merged.values()];
}
