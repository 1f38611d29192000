import { clsx } from 'clsx';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { href } from '@/components/client';
import { Link, TextLink } from '@/components/ui';
/** What has changed since a project's last review, and when the next is due. */
export function ReviewStatus({ project, status }: { project?: string; status: Output<'review'>['status'] }) {
  const t = useTranslations();
  const { active, dueAt, since } = status;
  const isDue = dueAt !== undefined && dueAt <= Date.now();
  const next = active
    ? t('review.resume')
    : dueAt === undefined
      ? t('review.never')
      : isDue
        ? t('review.due')
        : t('review.nextOn', { date: new Date(dueAt) });
  return (
    <div className="flex flex-col items-start text-xs leading-6">
      {since && (
        <TextLink href={href('/changes', { project, tab: 'snapshots', from: since.snapshot })}>
          {t('review.changedSince', { count: since.changed })}
        </TextLink>
      )}
      <Link
        href={href('/review', { project })}
        className={clsx('hover:underline', active || isDue ? 'font-medium text-accent' : 'text-muted')}
      >
        {next}
      </Link>
    </div>
  );
}
