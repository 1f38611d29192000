'use client';

import { ArrowDown, FileX2, History as HistoryIcon, Pencil, Scissors } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  ApiError,
  baseName,
  type FileDetails,
  href,
  useApi,
  useFacts,
  useKeptStart,
  useProject,
  useQuery,
  useShortcuts,
} from '@/components/client';
import { FileMenu } from '@/components/shared/actions/file-menu';
import { CutSummary } from '@/components/shared/file/cut-summary';
import { FileFacts } from '@/components/shared/file/file-facts';
import { HeldNotice } from '@/components/shared/file/held-notice';
import { SourceView } from '@/components/shared/file/source-view';
import { FileFindings } from '@/components/shared/findings/file-findings';
import { useStart } from '@/components/shared/project/start-controls';
import { StartNotice } from '@/components/shared/project/start-notice';
import {
  Button,
  ButtonLink,
  Callout,
  Card,
  Empty,
  LayerLabel,
  Loaded,
  Page,
  PathText,
  Segmented,
  StatusBadge,
  useReveal,
} from '@/components/ui';
import { CodeCheck } from './code-check';
import { FileLinks } from './file-links';
import { FileMentions } from './file-mentions';
import { RenderedView } from './rendered-view';

const VIEWS = ['rendered', 'source'] as const;

function ShownFile({ file, revealButton }: { file: FileDetails; revealButton: ReactNode }) {
  const t = useTranslations();
  const [query, router, { readOnly }] = [useQuery(), useRouter(), useFacts()];
  const { project, path, findings } = file;
  const line = Number(query.get('line')) || undefined;
  const view = query.oneOf('view', VIEWS) ?? (line ? 'source' : 'rendered');
  const edit = readOnly || file.lock || file.status === 'absent' ? undefined : href('/edit', { project, path, line });
  const keepStart = useKeptStart();
  useShortcuts({ KeyE: edit ? () => router.push(keepStart(edit)) : undefined });
  const labels = { rendered: t('file.rendered'), source: t('file.source') };
  return (
    <Page
      title={baseName(path)}
      about={
        <>
          {file.fields?.description && <p className="wrap-anywhere line-clamp-2">{file.fields.description}</p>}
          <PathText path={path} project={project} />
        </>
      }
      actions={
        <>
          {file.hasSecrets && revealButton}
          <ButtonLink icon={HistoryIcon} href={href('/changes', { project, path })}>
            {t('nav.history')}
          </ButtonLink>
          {edit && (
            <ButtonLink variant="primary" icon={Pencil} href={edit}>
              {t('offer.edit')}
            </ButtonLink>
          )}
          <FileMenu file={file} />
        </>
      }
    >
      <StartNotice project={project} />
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <LayerLabel layer={file.layer} className="font-medium" />
        <StatusBadge status={file.status} />
        <span className="text-muted">
          {(!file.cut || file.agent) && file.reasonText} {file.cut && <CutSummary cut={file.cut} project={project} />}
        </span>
        {/* In one column they come after the text, which can be many screens long. */}
        <Button
          small
          icon={ArrowDown}
          className="lg:hidden"
          onClick={() => document.querySelector('[data-about]')?.scrollIntoView()}
        >
          {t('file.toFacts')}
        </Button>
      </p>
      {file.held ? (
        <HeldNotice project={project} file={file} />
      ) : (
        file.lockText && <Callout tone="neutral">{file.lockText}</Callout>
      )}
      {file.warning && <Callout tone="warn">{file.warning}</Callout>}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem] xl:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="min-w-0 space-y-4">
          <Card flush>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-2">
              <Segmented
                label={t('file.view')}
                value={view}
                options={VIEWS.map((value) => ({ value, label: labels[value] }))}
                onChange={(next) => query.set({ view: next })}
              />
              {view === 'source' && file.removed.length > 0 && (
                <span className="text-muted text-xs">{t('file.dimmed')}</span>
              )}
              {file.meter?.cut && (
                <Button
                  small
                  variant="quiet"
                  icon={Scissors}
                  className="ml-auto"
                  onClick={() => document.querySelector('[data-cut]')?.scrollIntoView({ block: 'center' })}
                >
                  {t('file.toCut')}
                </Button>
              )}
            </div>
            {!file.text ? (
              <Empty icon={FileX2} title={t('file.noText')} />
            ) : view === 'source' ? (
              <SourceView key={path} file={file} line={line} />
            ) : (
              <RenderedView file={file} />
            )}
          </Card>
          <CodeCheck file={file} />
        </div>
        <div data-about className="min-w-0 space-y-4">
          <FileFacts file={file} />
          <FileFindings findings={findings} project={project} />
          <FileMentions file={file} />
          <FileLinks file={file} />
        </div>
      </div>
    </Page>
  );
}

export function FilePage() {
  const t = useTranslations();
  const [project, path = ''] = [useProject(), useQuery().get('path')];
  const [reveal, revealButton] = useReveal();
  const query = useApi('file', { project, path, ...useStart(), reveal });
  if (query.data && !(query.error instanceof ApiError))
    return <ShownFile file={query.data} revealButton={revealButton} />;
  return (
    <Page
      title={baseName(path) || t('ui.file')}
      actions={
        query.error &&
        path && (
          <ButtonLink icon={HistoryIcon} href={href('/changes', { project, path })}>
            {t('nav.history')}
          </ButtonLink>
        )
      }
    >
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}
