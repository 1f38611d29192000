'use client';

import { Compass, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
// The server loads this file at launch, so it takes only the parts that it needs.
import { Button, ButtonLink } from '@/components/ui/button';
import { Empty } from '@/components/ui/callout';
import { Page } from '@/components/ui/layout';

/** A page whose code failed to arrive stays failed until a reload. Without a server, that would lose the dashboard. */
function reloadIfServed(): void {
  fetch(location.href, { method: 'HEAD' }).then(() => location.reload(), console.error);
}

export function PageError() {
  const t = useTranslations();
  return (
    <Page title={t('ui.pageFailed')}>
      <Empty
        icon={TriangleAlert}
        title={t('ui.pageFailedHint')}
        action={<Button onClick={reloadIfServed}>{t('ui.retry')}</Button>}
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
