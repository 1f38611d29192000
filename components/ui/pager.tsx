import { useEffect, useEffectEvent } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';

interface PagerProps {
  page: { total: number; offset: number; limit: number };
  onChange(offset: number): void;
}

/** Steps through a list that comes in pages. A list of one page gets none. */
export function Pager({ page: { total, offset, limit }, onChange }: PagerProps) {
  const t = useTranslations();
  // When the last page's last row goes, the page before takes its place.
  const isPastEnd = offset > 0 && offset >= total;
  const lastOffset = Math.max(0, Math.ceil(total / limit) - 1) * limit;
  const showLast = useEffectEvent(() => onChange(lastOffset));
  useEffect(() => {
    if (isPastEnd) showLast();
  }, [isPastEnd]);
  if (offset === 0 && total <= limit) return null;
  return (
    <div className="flex items-center justify-center gap-3 py-2 text-muted">
      <Button small disabled={offset === 0} onClick={() => onChange(Math.max(0, offset - limit))}>
        {t('ui.previous')}
      </Button>
      {t('ui.range', { from: Math.min(total, offset + 1), to: Math.min(total, offset + limit), total })}
      <Button small disabled={offset + limit >= total} onClick={() => onChange(offset + limit)}>
        {t('ui.next')}
      </Button>
    </div>
  );
}
