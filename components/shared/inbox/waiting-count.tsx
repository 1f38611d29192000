import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { Badge } from '@/components/ui';

/** How many changes wait, in one project or in all. */
export function WaitingCount({ project }: { project?: string }) {
  const t = useTranslations();
  const count = useApi('inbox/count', { project }).data?.count;
  if (!count) return null;
  const words = t('inbox.count', { count });
  return (
    <Badge tone="accent" title={words} className="ml-auto">
      <span aria-hidden>{t('ui.number', { count })}</span>
      <span className="sr-only">{words}</span>
    </Badge>
  );
}
