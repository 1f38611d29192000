import { isRecord } from '../../base/is-record';
import type { KnownSecrets, Range } from './known';

export const MASK = '•';

/** The text with each of the ranges as dots. Every offset and line number stays as it was. */
export function maskRanges(text: string, ranges: readonly Range[]): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (end <= from) continue;
    masked += text.slice(from, start) + text.slice(Math.max(from, start), end).replace(/[^\r\n]/g, MASK);
    from = end;
  }
  return masked + text.slice(from);
}

/** Fields that hold a user's words, even where those look like a path or a code. */
const WORDS = new Set(['text', 'quote', 'description', 'title', 'target', 'subject']);
/** Callers send a path back and choose by a code such as `on-demand`, so these must stay as they are. */
const PATH_OR_CODE = /^(?:\/|[A-Za-z]:\\)|^[a-z-]+$/;

/** JSON data with the known secrets as dots in every text that it holds. */
export function maskData<T>(data: T, known: KnownSecrets): T {
  const mask = (value: unknown, field: string): unknown => {
    if (Array.isArray(value)) return value.map((each) => mask(each, field));
    if (isRecord(value) && !('toJSON' in value)) {
      const copy = { ...value };
      for (const key of Object.keys(copy)) copy[key] = mask(copy[key], key);
      return copy;
    }
    if (typeof value !== 'string' || (!WORDS.has(field) && PATH_OR_CODE.test(value))) return value;
    const ranges = known.findIn(value).concat(known.findCutIn(value));
    return ranges.length > 0 ? maskRanges(value, ranges) : value;
  };
  return known.isEmpty ? data : (mask(data, '') as T);
}
