'use client';

import type { ComponentType } from 'react';
import { useTranslations } from 'use-intl';
import { href, useProject, useQuery } from '@/components/client';
import { Page } from '@/components/ui';
import type { MessageId } from '@/lib/i18n/message';
import { AuditSection } from './audit-section';
import { ConnectionSection } from './connection-section';
import { MemorySection } from './memory-section';
import { SyncSection } from './sync-section';

interface Section {
  /** The value of `section` in the address. */
  key: string;
  title: MessageId;
  about: MessageId;
  Content: ComponentType<{ project?: string }>;
}

const SECTIONS: Section[] = [
  { key: 'memory', title: 'settings.title', about: 'settings.about', Content: MemorySection },
  { key: 'audit', title: 'nav.auditConfig', about: 'auditConfig.about', Content: AuditSection },
  { key: 'connection', title: 'connect.title', about: 'connect.about', Content: ConnectionSection },
  { key: 'sync', title: 'sync.title', about: 'sync.about', Content: SyncSection },
];

export function SettingsPage() {
  const t = useTranslations();
  const [project, { get }] = [useProject(), useQuery()];
  const named = (wanted?: string) => SECTIONS.find(({ key }) => key === wanted);
  const shown = named(get('section')) ?? named(project ? 'memory' : 'audit');
  return (
    <Page
      title={t('nav.settings')}
      about={shown && t(shown.about)}
      views={SECTIONS.map(({ key, title }) => ({
        href: href('/settings', { project, section: key }),
        label: t(title),
        isCurrent: key === shown?.key,
      }))}
    >
      {shown && <shown.Content project={project} />}
    </Page>
  );
}
