import { ListChecks } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { QueueRows } from '@/components/shared/file/queue-rows';
import { ButtonLink, Card } from '@/components/ui';
import { QUEUE_LENGTH } from '@/lib/review/record';

const SHOWN = 3;

/** The top of the queue across all projects. It shrinks to one line while a review is under way or not yet due. */
export function ReviewQueue() {
  const t = useTranslations();
  const review = useApi('review', {}).data;
  const waiting = useApi('review/queue', { partial: true, limit: SHOWN }).data;
  if (!review || !waiting || (!review.active && waiting.page.total === 0)) return null;
  const { active, status } = review;
  const count = Math.min(QUEUE_LENGTH, waiting.page.total);
  const isDue = !active && (status.dueAt ?? 0) <= Date.now();
  const about = active
    ? t('review.progress', {
        done: active.queue.filter(({ decision, exists }) => decision || !exists).length,
        total: active.queue.length,
      })
    : t('review.queueCount', { count, more: waiting.page.total - count });
  return (
    <Card
      flush
      title={t('review.queue')}
      about={about}
      actions={
        <ButtonLink small variant={active || isDue ? 'primary' : 'plain'} icon={ListChecks} href="/review">
          {t(active ? 'review.resume' : 'review.open')}
        </ButtonLink>
      }
    >
      {isDue && <QueueRows withProjects rows={waiting.rows} />}
    </Card>
  );
}
