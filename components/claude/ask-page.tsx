'use client';

import { useTranslations } from 'use-intl';
import { ForProject } from '@/components/shared/project/for-project';
import { Page } from '@/components/ui';
import { RecallTest } from './recall-test';
import { SecondOpinion } from './second-opinion';

function ProjectAsk({ project }: { project: string }) {
  const t = useTranslations();
  return (
    <Page title={t('nav.ask')} about={t('ask.about')}>
      <SecondOpinion project={project} />
      <RecallTest project={project} />
    </Page>
  );
}

export const AskPage = () => <ForProject page={ProjectAsk} />;
