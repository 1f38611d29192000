import type { Content } from '../base/content';
import { DAY_MS, localDay } from '../base/days';
import { fieldsOf } from '../document/parse';
import type { TextDates } from '../history/versions';
import type { MemoryFile } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { CommitDate } from '../system/git/commit-dates';

const COPY_WINDOW_MS = 60_000;
const MAX_NEIGHBOURS = 200;

/** `copied`, `shallow` and `git-failed` say why the age is unknown. */
type AgeSource =
  'confirmed' | 'history' | 'frontmatter' | 'commit' | 'mtime' | 'copied' | 'shallow' | 'git-failed' | 'unknown';

export interface Age {
  source: AgeSource;
  /** The later of the last change and the last "still true" mark. */
  since?: number;
  days?: number;
}

export type DatedFile = Pick<MemoryFile, 'path' | 'realPath' | 'name' | 'layer' | 'content'>;

/** What is known about dates beyond the files themselves. */
export interface Dates {
  hasPassed(day: string): boolean;
  /** A disk that is not watched, for the mtimes of a file's neighbours. */
  probe: Disk;
  committed(file: DatedFile): CommitDate | undefined;
  /** What the history knows of the file's present text. */
  history(file: DatedFile): TextDates | undefined;
}

/** A frontmatter's date, unless it lies further ahead than a time zone explains. */
export const usableModified = (modified: number | undefined, hasPassed: Dates['hasPassed']): number | undefined =>
  modified !== undefined && hasPassed(localDay(modified - 2 * DAY_MS)) ? modified : undefined;

function withinAMinute(times: readonly number[]): boolean {
  return (
    times.length > 1 && times.reduce((a, b) => Math.max(a, b)) - times.reduce((a, b) => Math.min(a, b)) < COPY_WINDOW_MS
  );
}

/** Whether all of a folder's files date from one minute. A busy neighbour concerns nobody until this answer changes. */
function hasOneMinute(probe: Disk, folder: string): boolean {
  return probe.memo(`one minute\0${folder}`, () => {
    const names = probe.list(folder).slice(0, MAX_NEIGHBOURS);
    return withinAMinute(names.flatMap((name) => probe.locate(probe.child(folder, name)).mtimeMs ?? []));
  });
}

/** Returns a function that gives the age of any of `files`, without its count of days. */
export function ageReader(files: readonly DatedFile[], dates: Dates): (file: DatedFile) => Age {
  const { probe } = dates;
  const folderOf = ({ path, name }: DatedFile): string =>
    name ? path.slice(0, -name.length - 1) : probe.path.dirname(path);
  const mtimeOf = (file: DatedFile): number | undefined => dates.history(file)?.mtime ?? file.content?.mtimeMs;
  const copied = new Map<string, boolean>();
  const wasCopied = (file: DatedFile): boolean => {
    const folder = folderOf(file);
    if (!copied.has(folder)) {
      const own = files.filter((each) => folderOf(each) === folder).flatMap((each) => mtimeOf(each) ?? []);
      const isFlat = file.layer === 'auto' ? withinAMinute(own) : hasOneMinute(probe, folder);
      copied.set(folder, isFlat && (own.length < 2 || withinAMinute(own)));
    }
    return copied.get(folder) === true;
  };

  const lastChange = (file: DatedFile, content: Content, changed: number | undefined): Age => {
    const commit = dates.committed(file);
    // A branch switch brings a text that is new to the history, but as old as its commit.
    if (changed !== undefined && !(typeof commit === 'number' && commit < changed))
      return { source: 'history', since: changed };
    const modified = usableModified(fieldsOf(content).modified, dates.hasPassed);
    if (modified !== undefined) return { source: 'frontmatter', since: modified };
    if (commit !== undefined)
      return typeof commit === 'string' ? { source: commit } : { source: 'commit', since: commit };
    if (content.mtimeMs === 0) return { source: 'unknown' };
    return wasCopied(file) ? { source: 'copied' } : { source: 'mtime', since: mtimeOf(file) };
  };

  return (file) => {
    if (!file.content) return { source: 'unknown' };
    const { changedAt, confirmedAt: confirmed } = dates.history(file) ?? {};
    const change = lastChange(file, file.content, changedAt);
    return confirmed !== undefined && confirmed > (change.since ?? 0)
      ? { source: 'confirmed', since: confirmed }
      : change;
  };
}
