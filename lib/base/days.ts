export const DAY_MS = 86_400_000;

export function startOfDay(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A day as YYYY-MM-DD, some days later. */
export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** Returns a test for whether a day, as YYYY-MM-DD, was over at `now`. */
export function passedBy(now: number): (day: string) => boolean {
  const today = localDay(now);
  return (day) => day < today;
}
