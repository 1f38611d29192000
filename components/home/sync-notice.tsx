import { useTranslations } from 'use-intl';
import { href, useApi } from '@/components/client';
import { Callout, TextLink } from '@/components/ui';

/** A sync in the background has nobody to tell that it failed, or that it left a decision. */
export function SyncNotice() {
  const t = useTranslations();
  const { decisions = 0, failure } = useApi('sync/attention', {}).data ?? {};
  if (!failure && decisions === 0) return null;
  return (
    <Callout tone="warn" action={<TextLink href={href('/settings', { section: 'sync' })}>{t('sync.open')}</TextLink>}>
      {decisions > 0 ? t('sync.needsYou', { count: decisions }) : t('sync.failedLast')}
    </Callout>
  );
}
