import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import type { Reach } from '@/lib/projects/memory-folder';

const COLOURS = {
  'before-cut': 'text-muted',
  'past-cut': 'font-medium text-danger',
  orphan: 'font-medium text-warn',
  unlisted: 'font-medium text-warn',
};

/** Whether the index leads Claude to a note. */
export function ReachLabel({ reach }: { reach: Reach }) {
  const t = useTranslations();
  return <span className={clsx('shrink-0 whitespace-nowrap', COLOURS[reach])}>{t(`reach.${reach}`)}</span>;
}
