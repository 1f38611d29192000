import { useTranslations } from 'use-intl';
import { Bar } from './meter';
/** How far some background work has come. It shows nothing once that is done. */
export function Progress({ done, total, label }: { done: number; total: number; label?: string }) {
  const t = useTranslations();
  if (done >= total) return null;
  return (
    <div role="status" className="flex items-center gap-3 text-muted text-xs">
      <Bar value={done / total} className="w-32" />
      {label ?? t('ui.scanning', { done, total })}
    </div>
  );
}
