export const DAY_MS = 86_400_000;

export function startOfDay(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
