// A text's age and its "still true" mark travel beside it, so that no file has to be changed to carry them.

import type { StillTrueAt } from '../history/record';
import { datesIn, type TextDates, textDates } from '../history/versions';
import type { Store } from '../store/store';
import type { RemoteDates } from './layout';
import type { LocalFile } from './local-files';

const ID_LENGTH = 12;

/** A text that the remote will have, with the local file if that holds the same. */
export interface DatedText {
  name: string;
  blob: string;
  local?: LocalFile;
}

/** What the remote says of a text's dates, none of them in the future. */
export function remoteDatesOf(remote: RemoteDates, name: string, blob: string, now: number): TextDates | undefined {
  const entry = Object.hasOwn(remote, name) ? remote[name] : undefined;
  const past = (time?: number): number | undefined =>
    time === undefined || time < 0 ? undefined : Math.min(time, now);
  if (entry?.text !== blob.slice(0, ID_LENGTH)) return undefined;
  return { changedAt: past(entry.changedAt), mtime: past(entry.mtime), confirmedAt: past(entry.confirmedAt) };
}

const localDatesOf = (store: Store, { path, content }: LocalFile): TextDates =>
  textDates(store, { realPath: path, content }) ?? { mtime: content.mtimeMs };

/** The remote's dates for `texts`, and the marks that this machine lacks. The first age stands, and the later mark. */
export function mergeDates(store: Store, remote: RemoteDates, texts: readonly DatedText[], now: number) {
  const marks: StillTrueAt[] = [];
  const entries = texts.map(({ name, blob, local }) => {
    const text = blob.slice(0, ID_LENGTH);
    const theirs = remote[name]?.text === text ? remote[name] : undefined;
    const ours = local && localDatesOf(store, local);
    // A mark from a clock that runs ahead would never age.
    const [ourMark, theirMark] = [ours?.confirmedAt ?? 0, Math.min(theirs?.confirmedAt ?? 0, now)];
    if (local && theirMark > ourMark)
      marks.push({ realPath: local.path, hash: local.content.hash, confirmedAt: theirMark });
    const confirmedAt = Math.max(ourMark, theirMark) || undefined;
    return [name, { text, ...datesIn(theirs ?? ours ?? {}), confirmedAt }] as const;
  });
  return { dates: Object.fromEntries(entries), marks };
}

/** One line a file, in order, so that git's diffs and packs stay small. */
export function datesText(dates: RemoteDates): string {
  const lines = Object.keys(dates)
    .sort()
    .map((name) => `${JSON.stringify(name)}: ${JSON.stringify(dates[name])}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
