import { useFormatter, useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { LayerBar } from '@/components/shared/project/layer-bar';
import { SettingsFaults, SettingsSummary } from '@/components/shared/project/settings-summary';
import { MergeFolderDialog } from '@/components/shared/repairs/folder-dialogs';
import { Callout, LayerLabel, openDialog } from '@/components/ui';
import { LAYERS } from '@/lib/loader/types';
import { LayerSection } from './layer-section';
import { FullIndexNotice } from './memory-folder';

function StartupTokens({ view: { files, tokens, contextWindow } }: { view: LayersView }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const parts = LAYERS.map((layer) => ({
    layer,
    tokens: files.reduce((sum, file) => sum + (file.atStart && file.layer === layer ? file.tokens : 0), 0),
  })).filter((part) => part.tokens > 0);
  const share = format.number(tokens / contextWindow, { style: 'percent', maximumFractionDigits: 1 });
  return (
    <div className="space-y-2 px-4 py-3">
      <p className="flex flex-wrap items-baseline gap-x-3">
        <span className="font-semibold text-lg tracking-tight">{t('ui.tokens', { count: tokens })}</span>
        <span className="text-muted">{t('layers.share', { share, window: contextWindow })}</span>
      </p>
      <LayerBar parts={parts} className="h-1.5" />
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-xs empty:hidden">
        {parts.map(({ layer, tokens: count }) => (
          <li key={layer}>
            <LayerLabel layer={layer} /> <span className="text-muted tabular-nums">{format.number(count)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Every file that could load, layer by layer. What is wrong comes first. */
export function FilesView({ view }: { view: LayersView }) {
  const t = useTranslations();
  const { path: project, stranded } = view.project;
  const isSkipped = (index: string): boolean =>
    view.files.some(({ path, status }) => path === index && status === 'skipped');
  return (
    <>
      {stranded && (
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
      )}
      <SettingsFaults view={view} />
      {view.folders.map(
        (folder) =>
          !isSkipped(folder.index) && <FullIndexNotice key={folder.folder} folder={folder} project={project} />,
      )}
      <div className="@container divide-y overflow-clip rounded-lg border bg-surface">
        {!stranded && <StartupTokens view={view} />}
        {LAYERS.filter((layer) => !stranded || layer === 'auto').map((layer) => (
          <LayerSection key={layer} layer={layer} view={view} />
        ))}
      </div>
      {view.settings && <SettingsSummary project={project} settings={view.settings} />}
      <p className="text-muted text-xs">
        {t('layers.unseen', { version: view.claudeCode })} {t('layers.totalLeavesOut')}
      </p>
    </>
  );
}
