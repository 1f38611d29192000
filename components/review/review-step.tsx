import { clsx } from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { baseName, href, post, useApi, useShortcuts } from '@/components/client';
import { ArchiveDialog, PromoteDialog } from '@/components/shared/actions/file-dialogs';
import { FileFacts } from '@/components/shared/file/file-facts';
import { MARK_LOOKS, SourceView } from '@/components/shared/file/source-view';
import { FileFindings } from '@/components/shared/findings/file-findings';
import { WriteButton } from '@/components/shared/plans/write-button';
import { CorrectDialog } from '@/components/shared/repairs/correct-dialog';
import { Card, Kbd, LayerLabel, Loaded, openDialog, PathText, useAction } from '@/components/ui';
import type { Decision } from '@/lib/review/record';
export function ReviewStep({ project, path }: { project: string; path: string }) {
  const t = useTranslations();
  const router = useRouter();
  const query = useApi('file', { project, path });
  const decide = useAction((decision: Decision) => post('review/decide', { project, path, decision }));
  const then = (decision: Decision) => ({ onDone: () => void decide.run(decision) });
  const isNote = query.data?.role === 'topic';
  const choices = [
    { key: 'T', label: t('offer.confirm'), run: () => decide.run('confirmed') },
    {
      key: 'C',
      label: t('offer.correct'),
      run: () => openDialog(<CorrectDialog project={project} path={path} {...then('corrected')} />),
    },
    { key: 'E', label: t('offer.edit'), run: () => router.push(href('/edit', { project, path, review: 1 })) },
    ...(isNote
      ? [
          {
            key: 'P',
            label: t('dialog.promote'),
            run: () => openDialog(<PromoteDialog project={project} path={path} {...then('promoted')} />),
          },
        ]
      : []),
    {
      key: 'A',
      label: t('dialog.archive'),
      run: () => openDialog(<ArchiveDialog files={[{ project, path }]} {...then('archived')} />),
    },
    { key: 'S', label: t('review.skip'), run: () => decide.run('skipped') },
  ];
  // A key that is held down, or pressed before the text is in view, decides nothing.
  const isReady = !decide.busy && !query.isLoading;
  useShortcuts(
    Object.fromEntries(
      choices.map(({ key, run }) => [`Key${key}`, (event: KeyboardEvent) => isReady && !event.repeat && run()]),
    ),
  );
  return (
    <>
      <div className="sticky top-(--top) z-10 -my-2 flex flex-wrap gap-2 bg-canvas py-2">
        {choices.map(({ key, label, run }) => (
          <WriteButton key={key} aria-keyshortcuts={key} disabled={!isReady} onClick={() => run()}>
            {label}
            <span aria-hidden className="flex">
              <Kbd>{key}</Kbd>
            </span>
          </WriteButton>
        ))}
      </div>
      <Loaded query={query}>
        {(file) => (
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
            <Card
              flush
              title={file.item?.name ?? baseName(path)}
              about={file.role === 'topic' ? undefined : <PathText path={path} project={project} />}
              actions={<LayerLabel layer={file.layer} className="text-xs" />}
            >
              <SourceView withMarks file={file} />
              <p className="flex flex-wrap gap-2 border-t px-4 py-2 text-xs">
                {(['date', 'figure', 'path', 'missing'] as const).map((kind) => (
                  <span key={kind} className={clsx('rounded-xs px-1', MARK_LOOKS[kind])}>
                    {t(`review.marks.${kind}`)}
                  </span>
                ))}
              </p>
            </Card>
            <div className="space-y-4">
              <FileFindings findings={file.findings} project={project} />
              <FileFacts file={file} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
