export interface WrittenDate {
  written: string;
  start: number;
  /** The last day that it covers, as YYYY-MM-DD. */
  day: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?`;
const NTH = '(?:st|nd|rd|th)?';
const YEAR = String.raw`(?:19|20)\d\d`;

/** Each spelling names its parts: y, m, d and q. */
const SPELLINGS = [
  String.raw`(?<![\w./-])(?<y>${YEAR})\s?[-/.년年]\s?(?<m>\d\d?)\s?[-/.월月]\s?(?<d>\d\d?)(?:\s?[일日])?(?![\d_]|[.-][a-z\d])`,
  String.raw`\b(?<d>\d\d?)${NTH} (?:of )?(?<m>${MONTH})(?:,? (?<y>${YEAR}))?`,
  String.raw`\b(?<m>${MONTH}) (?<d>\d\d?)${NTH}\b(?:,? (?<y>${YEAR}))?`,
  String.raw`(?<![\w./-])(?<a>\d\d?)[/.](?<b>\d\d?)[/.](?<y>${YEAR})\b`,
  String.raw`\b(?<m>${MONTH}),? (?<y>${YEAR})\b`,
  String.raw`(?<y>${YEAR})\s?[년年]\s?(?<m>\d\d?)\s?[월月]`,
  String.raw`(?<!\d)(?<m>\d\d?)\s?[월月]\s?(?<d>\d\d?)\s?[일日]`,
  String.raw`\bQ(?<q>[1-4]) (?<y>${YEAR})\b`,
  String.raw`\b(?<y>${YEAR})[년年]?[ -]?(?:Q|(?=\d분기))(?<q>[1-4])(?:분기)?`,
].map((source) => new RegExp(source, 'gi'));

export const DATE_SIGN = new RegExp(String.raw`${YEAR}|[２][０][０-９]|\d\s?[월月]|\b${MONTH} \d|\d${NTH} ${MONTH}`);

const DAY = 86_400_000;

function dayOf(parts: Record<string, string | undefined>, writtenAt: number | undefined): string | undefined {
  const { y, m = '', d, q, a, b } = parts;
  const on = (year: number, month: number, day?: number): number => {
    const time = day === undefined ? Date.UTC(year, month, 0) : Date.UTC(year, month - 1, day);
    return new Date(time).getUTCMonth() === month - 1 ? time : 0;
  };
  const month = q ? Number(q) * 3 : Number(m) || MONTHS.indexOf(m.slice(0, 3).toLowerCase()) + 1;
  const inYear = (year: number): number => on(year, month, d === undefined ? undefined : Number(d));
  let time = 0;
  // Where day and month could be either way round, the later reading is the safe one.
  if (a) time = Math.max(on(Number(y), Number(a), Number(b)), on(Number(y), Number(b), Number(a)));
  else if (y) time = inYear(Number(y));
  else if (writtenAt !== undefined) {
    const year = new Date(writtenAt).getUTCFullYear();
    time = inYear(year) < writtenAt - 90 * DAY ? inYear(year + 1) : inYear(year);
  }
  return time ? new Date(time).toISOString().slice(0, 10) : undefined;
}

/** The dates in a text, in order. One without a year counts only if it is known when the text was written. */
export function findDates(source: string, writtenAt?: number): WrittenDate[] {
  const text = source.replace(/[０-９／－．]/g, (mark) => mark.normalize('NFKC'));
  const taken = new Uint8Array(text.length);
  const dates: WrittenDate[] = [];
  for (const spelling of SPELLINGS) {
    for (const { 0: match, index: start, groups = {} } of text.matchAll(spelling)) {
      if (taken[start] || taken[start + match.length - 1] || /^may\b/.test(groups.m ?? '')) continue;
      taken.fill(1, start, start + match.length);
      const day = dayOf(groups, writtenAt);
      if (day) dates.push({ written: source.slice(start, start + match.length), start, day });
    }
  }
  return dates.sort((a, b) => a.start - b.start);
}
