import { useTranslations } from 'use-intl';
import { href, useApi } from '@/components/client';
import { JobStatus } from '@/components/shared/project/job-status';
import { ButtonLink, Callout } from '@/components/ui';

/** The last check of any notes while it runs, and then why it stopped or, unless `brief`, what it found. */
export function CheckStatus({ project, brief }: { project?: string; brief?: boolean }) {
  const t = useTranslations();
  const job = useApi('jobs', {}).data?.check;
  const result = brief ? undefined : job?.result;
  return (
    <>
      <JobStatus kind="check" job={job} label={t('check.running')} />
      {job?.error && job.done > 0 && <Callout>{t('check.keptSoFar', { count: job.done })}</Callout>}
      {result && (
        <Callout
          tone={result.outdated > 0 ? 'warn' : 'ok'}
          title={t('check.result', result)}
          action={
            result.outdated > 0 && (
              <ButtonLink small href={href('/audit', { project, level: 'warning' })}>
                {t('nav.audit')}
              </ButtonLink>
            )
          }
        >
          {result.dropped > 0 && t('ask.dropped', { count: result.dropped })}
        </Callout>
      )}
    </>
  );
}
