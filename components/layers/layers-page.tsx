'use client';

import { useTranslations } from 'use-intl';
import { href, useApi, useQuery } from '@/components/client';
import { ForProject } from '@/components/shared/project/for-project';
import { StartControls, useStart } from '@/components/shared/project/start-controls';
import { Loaded, Page, useReveal } from '@/components/ui';
import { CostView } from './cost-view';
import { FilesView } from './files-view';
import { TextView } from './text-view';
import { TouchNotice } from './touch-notice';
import { VerifyButton, VerifyResult } from './verify';

const VIEWS = ['files', 'text', 'cost'] as const;

function ProjectLayers({ project }: { project: string }) {
  const t = useTranslations();
  const [start, shown] = [useStart(), useQuery().oneOf('view', VIEWS) ?? 'files'];
  const [reveal, revealButton] = useReveal();
  const query = useApi('context', { project, ...start, reveal }, { keepPreviousData: true });
  const { project: facts, touch } = query.data ?? {};
  const views = VIEWS.map((view) => ({
    href: href('/layers', { project, view: view === 'files' ? undefined : view }),
    label: t(`layers.views.${view}`),
    isCurrent: view === shown,
  }));
  return (
    <Page
      title={t('nav.layers')}
      views={views}
      about={t(`layers.about.${shown}`)}
      actions={!facts?.stranded && <VerifyButton project={project} />}
    >
      {!facts?.stranded && (
        <StartControls
          project={project}
          withFile={shown !== 'cost'}
          foundFile={touch?.state === 'file' && !query.isLoading && !query.error ? touch.path : undefined}
        />
      )}
      <VerifyResult project={project} />
      {shown === 'cost' ? (
        <CostView project={project} />
      ) : (
        <Loaded query={query}>
          {(view) => (
            <>
              <TouchNotice view={view} />
              {shown === 'files' ? (
                <FilesView view={view} />
              ) : (
                <TextView view={view} isCurrent={!query.isLoading && !query.error} revealButton={revealButton} />
              )}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

export const LayersPage = () => <ForProject page={ProjectLayers} />;
