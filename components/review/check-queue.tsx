import { useTranslations } from 'use-intl';
import { CheckButton } from '@/components/shared/check/check-button';
import { MAX_NOTES, TOP_NOTES } from '@/lib/ask/check/limits';

interface CheckQueueProps {
  scope?: string;
  entries: readonly { path: string; project?: string }[];
  small?: boolean;
}

/** Checks the first of the queue's files that have no check yet. */
export function CheckQueue({ scope, entries, small }: CheckQueueProps) {
  const t = useTranslations();
  const first = entries.slice(0, MAX_NOTES);
  if (first.length === 0) return null;
  const [path, owner] = [first.map((entry) => entry.path), first.map(({ project = scope ?? '' }) => project)];
  return (
    <CheckButton small={small} choice={{ path, owner, top: TOP_NOTES }}>
      {t('check.topOfQueue', { count: Math.min(TOP_NOTES, path.length) })}
    </CheckButton>
  );
}
