export const DAY_MS = 86_400_000;

export function startOfDay(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

const padded = (value: number, length: number): string => String(value).padStart(length, '0');

/** A time's day in UTC, as YYYY-MM-DD. `toISOString` takes several times as long. */
export function isoDay(time: number): string {
  const date = new Date(time);
  return `${padded(date.getUTCFullYear(), 4)}-${padded(date.getUTCMonth() + 1, 2)}-${padded(date.getUTCDate(), 2)}`;
}

export function localDay(time: number): string {
  return isoDay(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** A day as YYYY-MM-DD, some days later. */
export const addDays = (day: string, count: number): string => isoDay(Date.parse(day) + count * DAY_MS);

/** Returns a test for whether a day, as YYYY-MM-DD, was over at `now`. */
export function passedBy(now: number): (day: string) => boolean {
  const today = localDay(now);
  return (day) => day < today;
}
