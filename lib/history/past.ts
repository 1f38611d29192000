import type { Content } from '../base/content';
import type { Store } from '../store/store';
import { historyOf, type TextDates, textDates } from './versions';

const MAX_EARLIER = 50;

/** What the history knows of a file. Its first sight of a text changes none of this. */
export interface Past extends TextDates {
  /** The file's other stored texts, newest first. Each was there by `time`. */
  earlier: { hash: string; time: number }[];
}

export function pastOf(store: Store, realPath: string, content: Pick<Content, 'hash' | 'mtimeMs'>): Past {
  const { changedAt, confirmedAt, mtime = content.mtimeMs } = textDates(store, { realPath, content }) ?? {};
  const earlier = (historyOf(store, realPath)?.versions ?? []).flatMap(({ hash, at, ...dates }) =>
    hash && hash !== content.hash ? { hash, time: Math.min(at, dates.changedAt ?? dates.mtime ?? at) } : [],
  );
  return { changedAt, confirmedAt, mtime, earlier: earlier.slice(-MAX_EARLIER).reverse() };
}
