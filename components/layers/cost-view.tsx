import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { baseName, href, useApi, useFileName } from '@/components/client';
import { plainHeading } from '@/components/shared/markdown/plain-heading';
import { WriteButton } from '@/components/shared/plans/write-button';
import { useStart } from '@/components/shared/project/start-controls';
import { MoveSectionDialog } from '@/components/shared/repairs/move-section-dialog';
import { BreakableName, Callout, Card, LayerDot, Link, Loaded, openDialog, Stat } from '@/components/ui';
import type { CostView as Cost } from '@/lib/views/cost';
import { CostMap } from './cost-map';
import { CostTable } from './cost-table';
import { bandsOf } from './cost-tiles';

const FILES_A_FOLDER = 3;

function Figures({ cost: { startup, folders, contextWindow } }: { cost: Cost }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const [costliest] = folders;
  const shareOf = (tokens: number): string =>
    t('cost.share', { share: format.number(tokens / contextWindow, { style: 'percent', maximumFractionDigits: 1 }) });
  return (
    <div className="wrap-anywhere grid gap-x-6 gap-y-3 sm:grid-cols-3">
      <Stat label={t('cost.atStart')} hint={shareOf(startup.tokens)}>
        {t('ui.tokens', { count: startup.tokens })}
      </Stat>
      {costliest ? (
        <>
          <Stat
            label={t('cost.costliest')}
            hint={
              <span className="font-mono">
                <BreakableName name={`${costliest.name}/`} />
              </span>
            }
          >
            +{format.number(costliest.tokens)}
          </Stat>
          <Stat label={t('cost.together')} hint={shareOf(startup.tokens + costliest.tokens)}>
            {t('ui.tokens', { count: startup.tokens + costliest.tokens })}
          </Stat>
        </>
      ) : (
        <p className="self-center text-muted">{t('cost.noFolders')}</p>
      )}
    </div>
  );
}

function Costs({ cost, project }: { cost: Cost; project: string }) {
  const [t, nameOf] = [useTranslations(), useFileName()];
  const fileName = (path: string): string => nameOf(path, project);
  const fileLink = (path: string, text: string, line?: number): ReactNode => (
    <Link
      key={path}
      title={path}
      href={href('/file', { project, path, line })}
      className="font-mono text-accent text-xs leading-6 hover:underline"
    >
      {text}
    </Link>
  );
  const bands = bandsOf(cost, {
    atStart: t('cost.atStart'),
    inFolders: t('cost.inFolders'),
    more: (count) => t('ui.andMore', { count }),
    fileName,
  });
  return (
    <>
      {!cost.complete && <Callout tone="warn">{t('cost.incomplete')}</Callout>}
      <Card>
        <div className="space-y-4">
          <Figures cost={cost} />
          {cost.startup.files.length + cost.folders.length > 1 && <CostMap bands={bands} project={project} />}
        </div>
      </Card>
      <CostTable
        title={t('cost.folders')}
        about={t('cost.foldersAbout')}
        heading={t('cost.folder')}
        rows={cost.folders.map(({ name, tokens, ownTokens, files }) => {
          const own = files.filter(({ isOwn }) => isOwn);
          return {
            key: name,
            tokens,
            inherited: tokens - ownTokens,
            label: (
              <>
                <span className="font-mono text-xs">{name}/</span>
                {own.slice(0, FILES_A_FOLDER).map(({ path }) => fileLink(path, baseName(path)))}
                {own.length > FILES_A_FOLDER && (
                  <span className="text-muted text-xs">{t('ui.andMore', { count: own.length - FILES_A_FOLDER })}</span>
                )}
              </>
            ),
          };
        })}
      />
      <CostTable
        atStart
        title={t('cost.atStart')}
        heading={t('inventory.columns.name')}
        rows={cost.startup.files.map(({ path, layer, tokens }) => ({
          key: path,
          tokens,
          label: (
            <>
              <LayerDot layer={layer} />
              {fileLink(path, fileName(path))}
            </>
          ),
        }))}
      />
      <CostTable
        atStart
        title={t('cost.sections')}
        about={t('cost.sectionsAbout')}
        heading={t('fix.section')}
        rows={cost.sections.map(({ path, line, title, tokens, held }) => ({
          key: `${path}:${line}`,
          tokens,
          label: (
            <>
              {plainHeading(title)}
              {fileLink(path, `${fileName(path)}:${line}`, line)}
            </>
          ),
          action: !held && (
            <WriteButton
              small
              variant="quiet"
              onClick={() => openDialog(<MoveSectionDialog project={project} path={path} line={line} />)}
            >
              {t('cost.scope')}
            </WriteButton>
          ),
        }))}
      />
      <p className="text-muted text-xs">
        {t('cost.estimates')} {t('layers.totalLeavesOut')}
      </p>
    </>
  );
}

/** What loads at the start, and what each folder adds. */
export function CostView({ project }: { project: string }) {
  const { cwd, addDir } = useStart();
  const query = useApi('cost', { project, cwd, addDir });
  return <Loaded query={query}>{(cost) => <Costs cost={cost} project={project} />}</Loaded>;
}
