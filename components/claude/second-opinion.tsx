import { Sparkles } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, useApi } from '@/components/client';
import { SendDialog } from '@/components/shared/check/send-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { JobStatus } from '@/components/shared/project/job-status';
import { ButtonLink, Callout, Card, openDialog } from '@/components/ui';

export function SecondOpinion({ project }: { project: string }) {
  const t = useTranslations();
  const job = useApi('jobs', { project }).data?.opinion;
  const result = job?.result;
  return (
    <Card
      title={t('ask.opinion')}
      actions={
        <WriteButton
          small
          icon={Sparkles}
          disabled={job?.running}
          onClick={() => openDialog(<SendDialog project={project} route="opinion" />)}
        >
          {t('ask.prepare')}
        </WriteButton>
      }
    >
      <div className="space-y-3">
        <p className="text-muted">{t('ask.opinionAbout')}</p>
        <JobStatus project={project} kind="opinion" job={job} label={t('ask.waiting')} />
        {result && (
          <Callout
            tone="ok"
            title={t('ask.kept', { count: result.kept })}
            action={
              <ButtonLink small href={href('/audit', { project, level: 'note' })}>
                {t('nav.audit')}
              </ButtonLink>
            }
          >
            {result.dropped > 0 && <p>{t('ask.dropped', { count: result.dropped })}</p>}
            {result.batches > 1 && <p>{t('ask.batches')}</p>}
            {result.leftOut > 0 && <p>{t('ask.leftOut', { count: result.leftOut })}</p>}
          </Callout>
        )}
      </div>
    </Card>
  );
}
