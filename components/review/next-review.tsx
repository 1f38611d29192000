import { CircleCheck, Play } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { post, useApi, useQuery } from '@/components/client';
import { CheckStatus } from '@/components/shared/check/check-status';
import { QueueRows } from '@/components/shared/file/queue-rows';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Card, Empty, Loaded, Progress, Segmented, useAction } from '@/components/ui';
import { CheckQueue } from './check-queue';

const LIMITS = ['20', '50', '200'] as const;

/** What a review would hold, and the button that starts it. */
export function NextReview({ project }: { project?: string }) {
  const t = useTranslations();
  const { oneOf, set } = useQuery();
  const choices = project ? ([...LIMITS, 'all'] as const) : LIMITS;
  const chosen = oneOf('limit', choices) ?? LIMITS[0];
  const everyNote = chosen === 'all';
  const limit = Number(everyNote ? LIMITS[2] : chosen);
  const query = useApi('review/queue', { project, limit, everyNote, partial: true }, { keepPreviousData: true });
  const start = useAction(() => post('review/start', { project, limit, everyNote }));
  return (
    <Loaded query={query}>
      {({ rows, page: { total }, scan }) =>
        total === 0 && scan.done === scan.total ? (
          <Card flush>
            <Empty icon={CircleCheck} title={t('review.nothing')}>
              {t('review.nothingAbout')}
              {project && !everyNote && (
                <Button className="mx-auto mt-4 flex" onClick={() => set({ limit: 'all' })}>
                  {t('review.ofEveryNote')}
                </Button>
              )}
            </Empty>
          </Card>
        ) : (
          <>
            <Progress {...scan} />
            <CheckStatus project={project} />
            <Card
              flush
              title={t(everyNote ? 'review.everyNote' : 'review.queue')}
              about={t(
                'review.queueCount',
                everyNote ? { count: total, more: 0 } : { count: rows.length, more: total - rows.length },
              )}
              actions={
                <>
                  {(project || total > Number(LIMITS[0])) && (
                    <Segmented
                      label={t('review.limit')}
                      value={chosen}
                      options={choices.map((value) => ({
                        value,
                        label: value === 'all' ? t('review.everyNote') : value,
                      }))}
                      onChange={(value) => set({ limit: value })}
                    />
                  )}
                  <CheckQueue scope={project} entries={rows} />
                  <WriteButton variant="primary" icon={Play} busy={start.busy} onClick={() => start.run()}>
                    {t('review.start')}
                  </WriteButton>
                </>
              }
            >
              <QueueRows rows={rows} withProjects={!project} />
              <p className="border-t bg-canvas px-4 py-2 text-muted text-xs">{t('review.intro')}</p>
            </Card>
          </>
        )
      }
    </Loaded>
  );
}
