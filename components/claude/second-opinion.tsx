import { Sparkles } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, href, post, useApi } from '@/components/client';
import { ConsentDialog, Prompts } from '@/components/shared/check/consent-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { JobStatus } from '@/components/shared/project/job-status';
import { ButtonLink, Callout, Card, Loaded, openDialog } from '@/components/ui';

function SendDialog({ project }: { project: string }) {
  const t = useTranslations();
  const query = useApi('opinion/preview', { project });
  return (
    <ConsentDialog
      fingerprint={query.data?.batches.length ? query.data.fingerprint : undefined}
      onSend={(fingerprint) => post('opinion', { project, fingerprint })}
    >
      <Loaded query={query}>
        {({ batches, tokens, leftOut }) => (
          <>
            <Callout>{t('ask.cost', { tokens, count: batches.length })}</Callout>
            {batches.length > 1 && <Callout tone="warn">{t('ask.batches')}</Callout>}
            {leftOut.length > 0 && (
              <Callout tone="warn" title={t('ask.leftOut', { count: leftOut.length })}>
                {leftOut.slice(0, 30).map(baseName).join(', ')}
              </Callout>
            )}
            <Prompts
              prompts={batches.map(({ files, prompt }, at) => ({
                key: prompt,
                summary: t('ask.request', { number: at + 1, count: files }),
                prompt,
              }))}
            />
          </>
        )}
      </Loaded>
    </ConsentDialog>
  );
}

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
          onClick={() => openDialog(<SendDialog project={project} />)}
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
