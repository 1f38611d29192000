import { clsx } from 'clsx';
import { Folder } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, post, useApi, useProjectName } from '@/components/client';
import { FileFacts } from '@/components/shared/file/file-facts';
import { NewBadge } from '@/components/shared/file/queue-rows';
import { MARK_LOOKS, SourceView } from '@/components/shared/file/source-view';
import { FileFindings } from '@/components/shared/findings/file-findings';
import { MENTION_LOOKS } from '@/components/shared/markdown/mention-mark';
import { Badge, Card, LayerLabel, Loaded, PathText } from '@/components/ui';
import { NoteContext } from './note-context';
import type { QueueEntry } from './queue-entry';
import { ReviewChoices } from './review-choices';
import { useLineEdits } from './use-line-edits';

interface StepProps {
  scope?: string;
  entry: QueueEntry;
  onDecided(): void;
  /** Keeps this file on the page, although it is decided. */
  onStay(): void;
}

/** One file of the queue, opened at the line that speaks most against it. */
export function ReviewStep({ scope, entry, onDecided, onStay }: StepProps) {
  const t = useTranslations();
  const { path, project = scope ?? '', isNew } = entry;
  const projectName = useProjectName();
  const query = useApi('file', { project, path });
  const tools = useLineEdits(query.data, () => {
    onStay();
    return post('review/decide', { project: scope, path, decision: 'edited' });
  });
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <ReviewChoices {...{ scope, project, path, onDecided }} file={query.data ?? (query.error && null)} />
        {!scope && (
          <Badge icon={Folder} title={project} className="ml-auto">
            {projectName(project)}
          </Badge>
        )}
      </div>
      <Loaded query={query}>
        {(file) => (
          <div className="grid min-h-0 flex-1 grid-rows-[minmax(0,2fr)_minmax(0,1fr)] items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[100%]">
            <Card
              flush
              className="flex max-h-full flex-col"
              title={file.item?.name ?? baseName(path)}
              about={file.role === 'topic' ? undefined : <PathText path={path} project={project} />}
              actions={
                <>
                  {isNew && <NewBadge />}
                  <LayerLabel layer={file.layer} className="text-xs" />
                </>
              }
            >
              <section
                aria-label={t('dialog.text')}
                // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
                tabIndex={0}
                className="relative min-h-0 overflow-y-auto -outline-offset-2"
              >
                <SourceView withMarks tools={tools} file={file} line={file.item?.signals[0]?.line} />
              </section>
              <p className="flex flex-wrap gap-2 border-t px-4 py-2 text-xs">
                {(['date', 'figure'] as const).map((kind) => (
                  <span key={kind} className={clsx('rounded-xs px-1', MARK_LOOKS[kind])}>
                    {t(`review.marks.${kind}`)}
                  </span>
                ))}
                {(['there', 'moved', 'gone', 'unknown'] as const).map((state) => {
                  const { icon: Icon, words, sign } = MENTION_LOOKS[state];
                  return (
                    <span key={state} className={clsx('flex items-center gap-0.5 rounded-xs px-1', words)}>
                      <Icon className={clsx('size-3', sign)} />
                      {t(`mentions.state.${state}`)}
                    </span>
                  );
                })}
              </p>
            </Card>
            <div className="relative max-h-full space-y-4 overflow-y-auto">
              <NoteContext file={file} />
              <FileFacts file={file} />
              <FileFindings findings={file.findings} project={project} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
