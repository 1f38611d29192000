'use client';

import { MessagesSquare } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, useApi, useProject, useQuery } from '@/components/client';
import { isMasked } from '@/components/shared/diff/changed-files';
import { DiffCount, DiffView } from '@/components/shared/diff/diff-view';
import { useChangesViews } from '@/components/shared/history/changes-views';
import { Coverage } from '@/components/shared/project/coverage';
import { ProjectChoice } from '@/components/shared/project/for-project';
import {
  Badge,
  Card,
  Empty,
  Fold,
  LayerDot,
  Link,
  Loaded,
  Page,
  Pager,
  PathText,
  Time,
  useReveal,
} from '@/components/ui';

const CONVERSATIONS_A_PAGE = 20;

function Files({ title, paths, project }: { title: string; paths: string[]; project: string }) {
  if (paths.length === 0) return null;
  return (
    <Card title={title}>
      {paths.map((path) => (
        <Link key={path} href={href('/file', { project, path })} className="flex py-0.5 hover:underline">
          <PathText path={path} project={project} />
        </Link>
      ))}
    </Card>
  );
}

function Received({ project, id }: { project: string; id: string }) {
  const t = useTranslations();
  const [reveal, revealButton] = useReveal();
  return (
    <Loaded query={useApi('conversation', { project, id, reveal })}>
      {({ files, later, read, wrote }) => (
        <>
          <Card
            flush
            title={t('evidence.received')}
            actions={files.some(({ diff }) => reveal || isMasked(diff)) && revealButton}
          >
            <div className="divide-y">
              {files.map(({ path, layer, state, text, diff }) => (
                <Fold
                  key={path}
                  summary={
                    <>
                      {layer && <LayerDot layer={layer} />}
                      <PathText path={path} project={project} className="mr-auto" />
                      {state !== 'same' && <DiffCount diff={diff} />}
                      <Badge tone={state === 'same' ? 'neutral' : 'warn'}>{t(`evidence.state.${state}`)}</Badge>
                    </>
                  }
                >
                  {state === 'same' ? (
                    <pre className="wrap-anywhere whitespace-pre-wrap px-4 py-3 font-mono text-xs leading-5">
                      {text}
                    </pre>
                  ) : (
                    <DiffView diff={diff} />
                  )}
                </Fold>
              ))}
            </div>
            {files.length === 0 && <p className="px-4 py-3 text-muted">{t('evidence.noRecord')}</p>}
          </Card>
          <Files title={t('evidence.later')} paths={later} project={project} />
          <Files title={t('evidence.read')} paths={read} project={project} />
          <Files title={t('evidence.wrote')} paths={wrote} project={project} />
        </>
      )}
    </Loaded>
  );
}

function Conversations({ project }: { project: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  return (
    <Loaded
      query={useApi('conversations', { project, offset: Number(get('offset')) || 0, limit: CONVERSATIONS_A_PAGE })}
    >
      {({ conversations, page, ...scan }) => {
        const chosen = get('id') ?? conversations[0]?.id;
        return (
          <>
            <Coverage {...scan} />
            {chosen ? (
              <div className="grid items-start gap-4 lg:grid-cols-[16rem_minmax(0,1fr)]">
                <Card flush className="divide-y">
                  {conversations.map(({ id, to, version }) => (
                    <button
                      key={id}
                      type="button"
                      data-row
                      aria-pressed={id === chosen}
                      onClick={() => set({ id })}
                      className="block w-full px-4 py-2 text-left hover:bg-canvas aria-pressed:bg-accent-soft"
                    >
                      <span className="block font-medium">
                        <Time exact at={to} />
                      </span>
                      <span className="font-mono text-muted text-xs">
                        {[id.slice(0, 8), version].filter(Boolean).join(' · ')}
                      </span>
                    </button>
                  ))}
                  <Pager page={page} onChange={(offset) => set({ offset })} />
                </Card>
                <div className="space-y-4">
                  <Received key={chosen} project={project} id={chosen} />
                </div>
              </div>
            ) : (
              <Card flush>
                <Empty icon={MessagesSquare} title={t('evidence.noTranscripts')}>
                  {t('evidence.emptyAbout')}
                </Empty>
              </Card>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function EvidencePage() {
  const t = useTranslations();
  const project = useProject();
  return (
    <Page title={t('nav.changes')} views={useChangesViews('conversations')} about={t('evidence.about')}>
      {project ? <Conversations project={project} /> : <ProjectChoice />}
    </Page>
  );
}
