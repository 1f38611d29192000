import { useTranslations } from 'use-intl';
import { href, useProject } from '@/components/client';
import type { View } from '@/components/ui';

export const CHANGES_TABS = ['changes', 'deleted', 'snapshots'] as const;

/** The views of the Changes page. */
export function useChangesViews(current: (typeof CHANGES_TABS)[number] | 'conversations'): View[] {
  const t = useTranslations();
  const project = useProject();
  return [...CHANGES_TABS, 'conversations' as const].map((tab) => ({
    href:
      tab === 'conversations'
        ? href('/evidence', { project })
        : href('/changes', { project, tab: tab === 'changes' ? undefined : tab }),
    label: t(`timeline.tabs.${tab}`),
    isCurrent: tab === current,
  }));
}
