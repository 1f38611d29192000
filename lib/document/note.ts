import type { Frontmatter } from './frontmatter';

export const NOTE_TYPES = ['user', 'feedback', 'project', 'reference'] as const;
export type NoteType = (typeof NOTE_TYPES)[number];

/** What a memory says about itself in its frontmatter. */
export interface NoteFields {
  name?: string;
  description?: string;
  type?: NoteType;
  /** Milliseconds since 1970. */
  modified?: number;
  originSessionId?: string;
}

function textOf(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() || undefined : undefined;
}

/** Reads a date whose order is certain: year first in any script, or with the month's name. `01/02/2026` is not. */
export function parseTimestamp(written: string): number | undefined {
  const text = written.normalize('NFKC').trim();
  const parts =
    /^(\d{4})\s?[-/.년年]\s?(\d{1,2})\s?[-/.월月]\s?(\d{1,2})[일日.]?(?:[T\s]\s?(\d{1,2}:\d\d.*))?/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (parts) {
    const [, year, month = '', day = '', time] = parts;
    const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    const midnight = Date.parse(date);
    if (Number.isNaN(midnight) || new Date(midnight).getUTCDate() !== Number(day)) return undefined;
    return (time && Date.parse(`${date} ${time}`)) || midnight;
  }
  const hasMonthName = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/i.test(text) && /\d{4}/.test(text);
  if (!hasMonthName) return undefined;
  const plain = text.replace(/(\d)(?:st|nd|rd|th)\b/, '$1');
  return Date.parse(plain.includes(':') ? plain : `${plain} UTC`) || undefined;
}

/** Claude writes these under `metadata`; older files have them at the top. */
export function noteFields(frontmatter: Frontmatter | undefined): NoteFields {
  const data = frontmatter?.data ?? {};
  const nested = (typeof data.metadata === 'object' ? data.metadata : undefined) as Record<string, unknown> | undefined;
  const field = (key: string): string | undefined => textOf(nested?.[key]) ?? textOf(data[key]);
  const modified = field('modified');
  return {
    name: textOf(data.name),
    description: textOf(data.description),
    type: NOTE_TYPES.find((type) => type === field('type')?.toLowerCase()),
    modified: modified ? parseTimestamp(modified.slice(0, 100)) : undefined,
    originSessionId: field('originSessionId'),
  };
}
