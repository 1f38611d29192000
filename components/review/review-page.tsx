'use client';

import { CircleCheck, Flag, ListChecks, Play } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { post, useApi } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ForProject } from '@/components/shared/project/for-project';
import { Bar, Card, Empty, Loaded, Page, useAction } from '@/components/ui';
import { ReviewStep } from './review-step';
import { ReviewSummary } from './review-summary';

function ProjectReview({ project }: { project: string }) {
  const t = useTranslations();
  const query = useApi('review', { project });
  const start = useAction(() => post('review/start', { project }));
  const finish = useAction(() => post('review/finish', { project }));
  const { active, last } = query.data ?? {};
  const startButton = (
    <WriteButton variant="primary" icon={Play} busy={start.busy} onClick={() => start.run()}>
      {t('review.start')}
    </WriteButton>
  );
  const finishButton = (variant: 'plain' | 'primary') => (
    <WriteButton variant={variant} icon={Flag} busy={finish.busy} onClick={() => finish.run()}>
      {t('review.finish')}
    </WriteButton>
  );
  const next = active?.queue.find(({ decision, exists }) => !decision && exists);
  const done = active?.queue.filter(({ decision, exists }) => decision || !exists).length ?? 0;
  return (
    <Page
      title={t('review.title')}
      about={t('review.about')}
      actions={next ? finishButton('plain') : !active && last && startButton}
    >
      <Loaded query={query}>
        {({ status }) =>
          active ? (
            <>
              <div role="status" className="flex items-center gap-3 text-muted text-xs">
                <Bar value={done / (active.queue.length || 1)} className="flex-1" />
                {t('review.progress', { done, total: active.queue.length })}
              </div>
              {next ? (
                <ReviewStep key={next.path} project={project} path={next.path} />
              ) : (
                <Card flush>
                  <Empty icon={CircleCheck} title={t('review.allSeen')} action={finishButton('primary')} />
                </Card>
              )}
            </>
          ) : last ? (
            <ReviewSummary project={project} last={last} status={status} />
          ) : (
            <Card flush>
              <Empty icon={ListChecks} title={t('review.never')} action={startButton}>
                {t('review.intro')}
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}

export const ReviewPage = () => <ForProject page={ProjectReview} />;
