import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { Progress } from '@/components/ui';

type Scan = Output<'conversations'>;

/** The period that the transcripts cover, or how far reading them has come. */
export function Coverage({ period, progress }: Pick<Scan, 'period' | 'progress'>) {
  const t = useTranslations();
  if (!progress.complete && progress.doneBytes < progress.totalBytes)
    return (
      <Progress
        done={progress.doneBytes}
        total={progress.totalBytes}
        label={t('evidence.reading', { share: progress.doneBytes / progress.totalBytes })}
      />
    );
  return (
    <span className="text-muted text-xs">
      {period
        ? t('evidence.period', { from: new Date(period.from), to: new Date(period.to), count: period.conversations })
        : t('evidence.noPeriod')}
      {progress.unreadable > 0 && ` ${t('evidence.unreadable', { count: progress.unreadable })}`}
    </span>
  );
}
