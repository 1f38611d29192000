'use client';

import { Compass, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { Button, ButtonLink, Empty, Page } from '@/components/ui';

export function PageError({ reset }: { reset(): void }) {
  const t = useTranslations();
  return (
    <Page title={t('ui.pageFailed')}>
      <Empty
        icon={TriangleAlert}
        title={t('ui.pageFailedHint')}
        action={<Button onClick={reset}>{t('ui.retry')}</Button>}
      />
    </Page>
  );
}

export function PageNotFound() {
  const t = useTranslations();
  return (
    <Page title={t('ui.notFound')}>
      <Empty icon={Compass} title={t('ui.notFoundHint')} action={<ButtonLink href="/">{t('nav.home')}</ButtonLink>} />
    </Page>
  );
}
