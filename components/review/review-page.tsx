'use client';

import { useTranslations } from 'use-intl';
import { useApi, useProject } from '@/components/client';
import { useAuditViews } from '@/components/shared/findings/audit-views';
import { Loaded, Page } from '@/components/ui';
import { ActiveReview, EndButtons } from './active-review';
import { NextReview } from './next-review';
import { ReviewSummary } from './review-summary';

/** The review of the project in the address, or of all projects. */
export function ReviewPage() {
  const t = useTranslations();
  const project = useProject();
  const query = useApi('review', { project });
  const queue = query.data?.active?.queue;
  return (
    <Page
      fill={queue !== undefined}
      title={t('nav.audit')}
      views={useAuditViews()}
      about={t('review.about')}
      actions={queue && <EndButtons scope={project} queue={queue} />}
    >
      <Loaded query={query}>
        {({ last, status }) => {
          if (queue) return <ActiveReview scope={project} queue={queue} />;
          const summary = last && <ReviewSummary key="last" project={project} last={last} status={status} />;
          const next = <NextReview key="next" project={project} />;
          return (status.dueAt ?? 0) > Date.now() ? [summary, next] : [next, summary];
        }}
      </Loaded>
    </Page>
  );
}
