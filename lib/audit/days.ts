import { DAY_MS, localDay } from '../base/days';
import type { Finding } from './types';

/** Findings hold no count of days, so that they can be kept. This fills in `days` wherever one has `since`. */
export function onDay(findings: readonly Finding[], today: number): Finding[] {
  const now = Date.parse(localDay(today));
  return findings.map((finding) => {
    const { since, message, data } = finding;
    if (since === undefined) return finding;
    const days = Math.round((now - Date.parse(since)) / DAY_MS);
    return {
      ...finding,
      message: { ...message, values: { ...message.values, days } },
      data: 'days' in data ? { ...data, days } : data,
    } as Finding;
  });
}
