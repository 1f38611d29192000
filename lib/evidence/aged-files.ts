import { isDeepStrictEqual } from 'node:util';
import { DAY_MS, startOfDay } from '../base/days';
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

/** `today` is local midnight. */
export function agedFilesOf(survey: Survey, dates: Dates, today: number, shelfLives: ShelfLives): AgedFile[] {
  const ageOf = ageReader(survey.files, dates);
  const projects = [survey.project.path];
  return survey.files.map((file) => {
    const { source, since } = ageOf(file);
    const age =
      since === undefined
        ? { source }
        : { source, since, days: Math.max(0, Math.round((today - startOfDay(since)) / DAY_MS)) };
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
