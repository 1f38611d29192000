import { clsx } from 'clsx';
import { Folder } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi } from '@/components/client';
import { FileFacts } from '@/components/shared/file/file-facts';
import { NewBadge } from '@/components/shared/file/queue-rows';
import { MARK_LOOKS, SourceView } from '@/components/shared/file/source-view';
import { FileFindings } from '@/components/shared/findings/file-findings';
import { Badge, Card, LayerLabel, Loaded, PathText } from '@/components/ui';
import type { QueueEntry } from './active-review';
import { ReviewChoices } from './review-choices';

/** One file of the queue, opened at the line that speaks most against it. */
export function ReviewStep({ scope, entry, onDecided }: { scope?: string; entry: QueueEntry; onDecided(): void }) {
  const t = useTranslations();
  const { path, project = scope ?? '', isNew } = entry;
  const query = useApi('file', { project, path });
  useEffect(() => void window.scrollTo(0, 0), []);
  return (
    <>
      <div className="sticky top-(--top) z-10 -my-2 flex flex-wrap items-center gap-2 bg-canvas py-2">
        <ReviewChoices {...{ scope, project, path, onDecided }} file={query.data ?? (query.error && null)} />
        {!scope && (
          <Badge icon={Folder} title={project} className="ml-auto">
            {baseName(project)}
          </Badge>
        )}
      </div>
      <Loaded query={query}>
        {(file) => (
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
            <Card
              flush
              title={file.item?.name ?? baseName(path)}
              about={file.role === 'topic' ? undefined : <PathText path={path} project={project} />}
              actions={
                <>
                  {isNew && <NewBadge />}
                  <LayerLabel layer={file.layer} className="text-xs" />
                </>
              }
            >
              <SourceView withMarks file={file} line={file.item?.signals[0]?.line} />
              <p className="flex flex-wrap gap-2 border-t px-4 py-2 text-xs">
                {(['date', 'figure', 'path', 'missing'] as const).map((kind) => (
                  <span key={kind} className={clsx('rounded-xs px-1', MARK_LOOKS[kind])}>
                    {t(`review.marks.${kind}`)}
                  </span>
                ))}
              </p>
            </Card>
            <div className="space-y-4 xl:sticky xl:top-[calc(var(--top)+3.5rem)] xl:max-h-[calc(100dvh-var(--top)-4.5rem)] xl:overflow-y-auto">
              <FileFacts file={file} />
              <FileFindings findings={file.findings} project={project} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
