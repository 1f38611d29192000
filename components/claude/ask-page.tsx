'use client';

import { useTranslations } from 'use-intl';
import { useProject } from '@/components/client';
import { useAuditViews } from '@/components/shared/findings/audit-views';
import { ProjectChoice } from '@/components/shared/project/for-project';
import { Page } from '@/components/ui';
import { CheckTop } from './check-top';
import { RecallTest } from './recall-test';
import { SecondOpinion } from './second-opinion';

export function AskPage() {
  const t = useTranslations();
  const project = useProject();
  return (
    <Page title={t('nav.audit')} views={useAuditViews()} about={t('ask.about')}>
      {project ? (
        <>
          <CheckTop project={project} />
          <SecondOpinion project={project} />
          <RecallTest project={project} />
        </>
      ) : (
        <ProjectChoice />
      )}
    </Page>
  );
}
