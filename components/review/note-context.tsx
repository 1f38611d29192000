import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { Some } from '@/components/shared/plans/losses';
import { Card, Time } from '@/components/ui';

/** What a decision needs besides the text: what the index tells Claude, and what has happened to the code since. */
export function NoteContext({ file: { entry, laterCommits } }: { file: FileDetails }) {
  const t = useTranslations();
  const { count, newest } = laterCommits;
  return (
    <>
      {entry && (
        <Card title={t('review.entry')}>
          <p className="wrap-anywhere whitespace-pre-wrap">{entry}</p>
        </Card>
      )}
      {count > 0 && (
        <Card title={t('review.laterCommits', { count })}>
          <Some items={newest}>
            {({ id, time, subject }) => (
              <p className="wrap-anywhere mb-1.5">
                {subject}
                <span className="block text-muted">
                  <span className="font-mono">{id.slice(0, 7)}</span> · <Time at={time} />
                </span>
              </p>
            )}
          </Some>
          {count > newest.length && (
            <p className="text-muted text-xs">{t('ui.andMore', { count: count - newest.length })}</p>
          )}
        </Card>
      )}
    </>
  );
}
