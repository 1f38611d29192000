import { ArrowLeft, CircleCheck, Flag } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { post, useQuery, useShortcuts } from '@/components/client';
import { CheckStatus } from '@/components/shared/check/check-status';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Bar, Button, Card, closeDialog, Dialog, Empty, openDialog, useAction } from '@/components/ui';
import { CheckQueue } from './check-queue';
import { EarlierDecision } from './earlier-decision';
import type { QueueEntry } from './queue-entry';
import { ReviewStep } from './review-step';

interface ReviewProps {
  /** The project under review. Undefined for the review of all. */
  scope?: string;
  queue: QueueEntry[];
}

const isOpen = ({ decision, exists }: QueueEntry): boolean => !decision && exists;
const isDecided = ({ decision }: QueueEntry): boolean => decision !== undefined && decision !== 'skipped';

function DiscardDialog({ scope }: Pick<ReviewProps, 'scope'>) {
  const t = useTranslations();
  const discard = useAction(() => post('review/discard', { project: scope }).then(closeDialog));
  return (
    <Dialog
      title={t('review.discardTitle')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="danger" busy={discard.busy} onClick={() => discard.run()}>
            {t('review.discard')}
          </Button>
        </>
      }
    >
      <p>{t('review.discardAbout')}</p>
    </Dialog>
  );
}

export function EndButtons({ scope, queue }: ReviewProps) {
  const t = useTranslations();
  const finish = useAction(() => post('review/finish', { project: scope }));
  return (
    <>
      <WriteButton variant="quiet" onClick={() => openDialog(<DiscardDialog scope={scope} />)}>
        {t('review.discard')}
      </WriteButton>
      <WriteButton
        variant={queue.some(isOpen) ? 'plain' : 'primary'}
        icon={Flag}
        busy={finish.busy}
        disabled={!queue.some(isDecided)}
        onClick={() => finish.run()}
      >
        {t('review.finish')}
      </WriteButton>
    </>
  );
}

/** The first undecided file, or after Back the earlier one that the address names. */
export function ActiveReview({ scope, queue }: ReviewProps) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const firstOpen = queue.some(isOpen) ? queue.findIndex(isOpen) : queue.length;
  const named = queue.findIndex(({ path }) => path === get('item'));
  const at = named < 0 ? firstOpen : named;
  const entry = queue[at];
  const goTo = (place: number): void => set({ item: place === firstOpen ? undefined : queue[place]?.path });
  const back = (): void => goTo(Math.max(0, at - 1));
  useShortcuts({ KeyB: back });
  const done = queue.filter((each) => !isOpen(each)).length;
  return (
    <>
      <div className="flex items-center gap-3">
        <Button small icon={ArrowLeft} aria-keyshortcuts="B" disabled={at === 0} onClick={back}>
          {t('review.back')}
        </Button>
        <Bar value={done / (queue.length || 1)} className="flex-1" />
        <span role="status" className="text-muted text-xs">
          {t('review.progress', { done, total: queue.length })}
        </span>
        <CheckQueue small scope={scope} entries={queue.filter(isOpen)} />
      </div>
      <CheckStatus brief />
      {entry && !isOpen(entry) && <EarlierDecision scope={scope} entry={entry} onKeep={() => goTo(at + 1)} />}
      {entry?.exists && (
        <ReviewStep
          key={entry.path}
          scope={scope}
          entry={entry}
          // An archived file leaves before its decision is recorded, and by then Back may have named another.
          onDecided={() => named >= 0 && set({ item: undefined })}
          onStay={() => set({ item: entry.path })}
        />
      )}
      {!entry && (
        <Card flush>
          <Empty icon={CircleCheck} title={t('review.allSeen')}>
            {t(queue.some(isDecided) ? 'review.allSeenAbout' : 'review.nothingDecided')}
          </Empty>
        </Card>
      )}
    </>
  );
}
