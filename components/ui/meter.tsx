import clsx from 'clsx';
import { useTranslations } from 'use-intl';
import { type IndexMeter as Fill, MAX_INDEX_LENGTH, MAX_INDEX_LINES, NEARLY_FULL } from '@/lib/loader/index-cut';

/** A bar filled to `value`, where 1 is full. Its figure must stand beside it in words. */
export function Bar({
  value,
  colour = 'bg-accent',
  className,
}: {
  value: number;
  colour?: string;
  className?: string;
}) {
  return (
    <div aria-hidden className={clsx('h-1.5 overflow-hidden rounded-full bg-line', className)}>
      <div className={clsx('h-full rounded-full', colour)} style={{ width: `${Math.min(1, value) * 100}%` }} />
    </div>
  );
}

/** How full an index is. It names the nearer limit, or with `both` each of the two. */
export function IndexMeter({ meter, both, className }: { meter: Fill; both?: boolean; className?: string }) {
  const t = useTranslations();
  const lines = t('ui.meterLines', { count: meter.lines, limit: MAX_INDEX_LINES });
  const length = t('ui.meterLength', { count: meter.length, limit: MAX_INDEX_LENGTH });
  const nearer = meter.lines / MAX_INDEX_LINES >= meter.length / MAX_INDEX_LENGTH || meter.fill < 0.5 ? lines : length;
  return (
    <div className={clsx('min-w-32 text-xs tabular-nums', className)} title={`${lines} · ${length}`}>
      <div className={clsx('mb-1', !both && 'whitespace-nowrap', meter.cut ? 'font-medium text-danger' : 'text-muted')}>
        {both ? `${lines} · ${length}` : nearer}
      </div>
      <Bar value={meter.fill} colour={meter.cut ? 'bg-danger' : meter.fill >= NEARLY_FULL ? 'bg-rules' : 'bg-auto'} />
    </div>
  );
}
