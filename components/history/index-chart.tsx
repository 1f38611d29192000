import { useFormatter, useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { Card, Time } from '@/components/ui';
import { MAX_INDEX_LENGTH, MAX_INDEX_LINES } from '@/lib/loader/index-cut';
/** How the index has grown toward the nearer of its two limits. It takes two recorded sizes. */
export function IndexChart({ project }: { project: string }) {
  const t = useTranslations();
  const format = useFormatter();
  const points = useApi('history/index', { project }).data?.points ?? [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const byLines = last.lines / MAX_INDEX_LINES >= last.length / MAX_INDEX_LENGTH;
  const [key, limit, message] = byLines
    ? (['lines', MAX_INDEX_LINES, 'ui.meterLines'] as const)
    : (['length', MAX_INDEX_LENGTH, 'ui.meterLength'] as const);
  const top = Math.max(limit, ...points.map((point) => point[key])) * 1.15;
  // The last size gets a stretch of its own, so that it can be seen.
  const x = (at: number): number => (92 * (at - first.at)) / (last.at - first.at || 1);
  const y = (value: number): number => 100 - (100 * value) / top;
  const steps = `M0,${y(first[key])}${points.map((point) => `H${x(point.at)}V${y(point[key])}`).join('')}H100`;
  const now = t(message, { count: last[key], limit });
  return (
    <Card title={t('timeline.chart')} about={now}>
      <div className="relative h-32">
        <svg
          role="img"
          aria-label={`${format.number(first[key])} → ${now}`}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="size-full overflow-visible border-b"
        >
          <path d={`${steps}V100H0Z`} className="fill-auto/12" />
          <path d={steps} fill="none" strokeWidth={2} vectorEffect="non-scaling-stroke" className="stroke-auto" />
          <path
            d={`M0,${y(limit)}H100`}
            strokeDasharray="5 4"
            vectorEffect="non-scaling-stroke"
            className="stroke-danger"
          />
        </svg>
        <span
          className="absolute left-2 -translate-y-full rounded bg-surface px-1 text-danger text-xs"
          style={{ top: `${y(limit) - 1}%` }}
        >
          {t('timeline.limit', { limit })}
        </span>
        {points.slice(-60).map((point) => (
          <span
            key={point.at}
            title={`${format.dateTime(point.at, { dateStyle: 'medium', timeStyle: 'short' })}: ${t(message, { count: point[key], limit })}`}
            className="-translate-1/2 absolute size-2 rounded-full bg-auto"
            style={{ left: `${x(point.at)}%`, top: `${y(point[key])}%` }}
          />
        ))}
      </div>
      <div className="mt-1.5 flex justify-between text-muted text-xs">
        <Time exact at={first.at} />
        <Time exact at={last.at} />
      </div>
    </Card>
  );
}
