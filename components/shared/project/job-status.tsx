import { LoaderCircle } from 'lucide-react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { post } from '@/components/client';
import { Button, Callout, useAction } from '@/components/ui';

type Jobs = Output<'jobs'>;

interface JobStatusProps {
  project?: string;
  kind: keyof Jobs;
  job: Jobs[keyof Jobs];
  label: string;
}

function Seconds({ since }: { since: number }) {
  const format = useFormatter();
  const now = useNow({ updateInterval: 1000 });
  return format.number(Math.max(0, Math.round((now.getTime() - since) / 1000)), { style: 'unit', unit: 'second' });
}

/** A run of Claude Code while it lasts, with a way to cancel it, or why it failed. */
export function JobStatus({ project, kind, job, label }: JobStatusProps) {
  const t = useTranslations();
  const cancel = useAction(() => post('jobs/cancel', { project, kind }));
  if (job?.error) return <Callout tone="danger">{job.error}</Callout>;
  if (!job?.running) return null;
  return (
    <div className="flex items-center gap-3 rounded-lg bg-info-soft px-3 py-2">
      <LoaderCircle className="animate-spin text-info" />
      <span role="status">
        {label} {job.total > 1 && `(${job.done + 1}/${job.total})`}
      </span>
      <span className="flex-1 text-muted tabular-nums">
        <Seconds since={job.startedAt} />
      </span>
      <Button small onClick={() => cancel.run()}>
        {t('ui.cancel')}
      </Button>
    </div>
  );
}
