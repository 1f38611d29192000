import { BadgeCheck } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { post, useApi } from '@/components/client';
import { DiffView } from '@/components/shared/diff/diff-view';
import { JobStatus } from '@/components/shared/project/job-status';
import { Badge, Button, Callout, Card, Fold, PathText, Time, useAction } from '@/components/ui';
export function VerifyButton({ project }: { project: string }) {
  const t = useTranslations();
  const running = useApi('jobs', { project }).data?.verify?.running;
  const { run, busy } = useAction(() => post('verify', { project }));
  return (
    <Button icon={BadgeCheck} busy={busy || running} title={t('verify.about')} onClick={() => run()}>
      {t('verify.button')}
    </Button>
  );
}

export function VerifyResult({ project }: { project: string }) {
  const t = useTranslations();
  const job = useApi('jobs', { project }).data?.verify;
  if (!job?.result) return <JobStatus project={project} kind="verify" job={job} label={t('verify.running')} />;
  const { matches, claudeCode: version, files } = job.result;
  if (job.outOfDate)
    return (
      <Callout title={t('verify.outOfDate')}>
        <span className="text-muted">
          {t(matches ? 'verify.matched' : 'verify.differed', { version })} · <Time exact at={job.startedAt} />
        </span>
      </Callout>
    );
  return (
    <>
      <Callout tone={matches ? 'ok' : 'warn'} title={t(matches ? 'verify.matches' : 'verify.differs', { version })}>
        <span className="text-muted">
          {t('verify.compared', { count: files.length })} · <Time exact at={job.startedAt} />
        </span>
        {files.some(({ cause }) => cause) && <p>{t('verify.managedDir')}</p>}
      </Callout>
      {!matches && (
        <Card flush className="divide-y">
          {files.map(
            ({ path, state, cause, diff }) =>
              diff && (
                <Fold
                  key={path}
                  summary={
                    <>
                      <PathText path={path} project={project} className="mr-auto" />
                      {cause && <Badge>{t('verify.fromFlag')}</Badge>}
                      <Badge tone="warn">{t(`verify.state.${state}`)}</Badge>
                    </>
                  }
                >
                  <DiffView diff={diff} />
                </Fold>
              ),
          )}
        </Card>
      )}
    </>
  );
}
