'use client';

import { useFormatter, useTranslations } from 'use-intl';
import { href, type LayersView, useApi, useQuery } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ForProject } from '@/components/shared/project/for-project';
import { LayerBar } from '@/components/shared/project/layer-bar';
import { SettingsFaults, SettingsSummary } from '@/components/shared/project/settings-summary';
import { StartControls, useStart } from '@/components/shared/project/start-controls';
import { MergeFolderDialog } from '@/components/shared/repairs/folder-dialogs';
import { Badge, Callout, Card, LayerLabel, Loaded, openDialog, Page } from '@/components/ui';
import { LAYERS } from '@/lib/loader/types';
import { CostView } from './cost-view';
import { LayerCard } from './layer-card';
import { TextView } from './text-view';
import { VerifyButton, VerifyResult } from './verify';

function Budget({ view: { files, tokens, contextWindow } }: { view: LayersView }) {
  const t = useTranslations();
  const format = useFormatter();
  const sumOf = (some: LayersView['files']): number => some.reduce((sum, file) => sum + file.tokens, 0);
  const parts = LAYERS.map((layer) => ({
    layer,
    tokens: sumOf(files.filter((file) => file.atStart && file.layer === layer)),
  }));
  const later = sumOf(files.filter((file) => !file.atStart && file.status === 'loaded'));
  return (
    <Card>
      <p className="flex flex-wrap items-baseline gap-x-3">
        <span className="font-semibold text-xl tabular-nums tracking-tight">{t('ui.tokens', { count: tokens })}</span>
        <span className="text-muted">
          {t('layers.share', {
            share: format.number(tokens / contextWindow, { style: 'percent', maximumFractionDigits: 1 }),
            window: contextWindow,
          })}
        </span>
        {later > 0 && <Badge tone="info">{t('layers.onTouch', { count: later })}</Badge>}
      </p>
      <LayerBar parts={parts} className="my-3 h-2.5" />
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-xs">
        {parts.map(({ layer, tokens: count }) => (
          <li key={layer}>
            <LayerLabel layer={layer} /> <span className="text-muted tabular-nums">{format.number(count)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

const VIEWS = ['files', 'text', 'cost'] as const;

function ProjectLayers({ project }: { project: string }) {
  const t = useTranslations();
  const start = useStart();
  const query = useApi('context', { project, ...start }, { keepPreviousData: true });
  const shown = useQuery().oneOf('view', VIEWS) ?? 'files';
  const stranded = query.data?.project.stranded;
  return (
    <Page
      title={t('nav.layers')}
      views={VIEWS.map((view) => ({
        href: href('/layers', { project, ...start, view: view === 'files' ? undefined : view }),
        label: t(`layers.views.${view}`),
        isCurrent: view === shown,
      }))}
      about={t(shown === 'text' ? 'context.about' : 'layers.about')}
      actions={!stranded && <VerifyButton project={project} />}
    >
      {!stranded && <StartControls project={project} />}
      <VerifyResult project={project} />
      {shown === 'cost' && <CostView project={project} />}
      {shown === 'text' && <TextView project={project} />}
      {shown === 'files' && (
        <Loaded query={query}>
          {(view) => (
            <>
              {stranded ? (
                <Callout
                  tone="warn"
                  title={t(`home.stranded.${stranded.cause}`)}
                  action={
                    <WriteButton small onClick={() => openDialog(<MergeFolderDialog project={project} />)}>
                      {t('offer.merge-folder')}
                    </WriteButton>
                  }
                >
                  {t('reason.stranded')}
                </Callout>
              ) : (
                <Budget view={view} />
              )}
              <SettingsFaults view={view} />
              {LAYERS.filter((layer) => !stranded || layer === 'auto').map((layer) => (
                <LayerCard key={layer} layer={layer} view={view} />
              ))}
              {view.settings && <SettingsSummary project={project} settings={view.settings} />}
              <p className="text-muted text-xs">{t('layers.unseen', { version: view.claudeCode })}</p>
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

export const LayersPage = () => <ForProject page={ProjectLayers} />;
