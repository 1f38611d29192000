import { usePathname } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { href, useProject } from '@/components/client';
import type { View } from '@/components/ui';

/** The views of the Audit page. */
export function useAuditViews(): View[] {
  const t = useTranslations();
  const [project, pathname] = [useProject(), usePathname()];
  return [
    { path: '/audit', label: t('nav.findings') },
    { path: '/review', label: t('nav.review') },
    { path: '/ask', label: t('nav.ask') },
  ].map(({ path, label }) => ({ href: href(path, { project }), label, isCurrent: path === pathname }));
}
