import { useRouter } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { type FileDetails, href, post, reload, useHasBeenSeen } from '@/components/client';
import { JoinDialog } from '@/components/shared/actions/join-dialog';
import { KeyButtons } from '@/components/shared/plans/key-buttons';
import { useAnnounce } from '@/components/shared/plans/plan-dialog';
import { CorrectDialog } from '@/components/shared/repairs/correct-dialog';
import { openDialog, useAction } from '@/components/ui';
import type { Decision } from '@/lib/review/record';

interface ReviewChoicesProps {
  scope?: string;
  project: string;
  path: string;
  /** Undefined while it loads, and null if it cannot be shown. */
  file: FileDetails | null | undefined;
  onDecided(): void;
}

/** The buttons and keys that decide a file. They rest until its text has been in view for a moment. */
export function ReviewChoices({ scope, project, path, file, onDecided }: ReviewChoicesProps) {
  const t = useTranslations();
  const router = useRouter();
  const decide = useAction(async (decision: Decision) => {
    await post('review/decide', { project: scope, path, decision, hash: file?.hash });
    // The queue is fetched first, or the page would pass by a file that the old queue has next.
    await reload();
    onDecided();
  });
  const announce = useAnnounce();
  const archive = useAction(async () => {
    announce(await post('plan/apply', { request: { kind: 'archive', files: [{ project, path }] }, warn: true }));
    await decide.run('archived');
  });
  const wasSeen = useHasBeenSeen(file !== undefined);

  const target = (decision: Decision) => ({ project, path, onDone: () => void decide.run(decision) });
  const choices = [
    { key: 'T', label: t('offer.confirm'), isHidden: file === null, run: () => decide.run('confirmed') },
    { key: 'C', label: t('offer.correct'), run: () => openDialog(<CorrectDialog {...target('corrected')} />) },
    {
      key: 'E',
      label: t('offer.edit'),
      run: () =>
        router.push(href('/edit', { project, path, line: file?.item?.signals[0]?.line, review: scope ? 1 : 'all' })),
    },
    {
      key: 'P',
      label: t('dialog.promote'),
      isHidden: file && file.role !== 'topic',
      run: () => openDialog(<JoinDialog action="promote" {...target('promoted')} />),
    },
    {
      key: 'A',
      label: t('dialog.archive'),
      isHidden: file?.role === 'index',
      run: () => archive.run(),
    },
    { key: 'S', label: t('review.skip'), run: () => decide.run('skipped') },
  ].filter(({ isHidden }) => !isHidden);
  return <KeyButtons choices={choices} isReady={wasSeen && !decide.busy && !archive.busy} />;
}
