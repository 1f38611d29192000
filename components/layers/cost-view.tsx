import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { href, useApi, useShortPath } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { useStart } from '@/components/shared/project/start-controls';
import { MoveSectionDialog } from '@/components/shared/repairs/move-section-dialog';
import { Bar, Button, Callout, Card, LayerDot, Loaded, layerColour, openDialog, TextLink } from '@/components/ui';
import type { CostView as Cost } from '@/lib/views/cost';
import { CostMap, type Tile } from './cost-map';

const ROWS_SHOWN = 12;

interface Row {
  key: string;
  label: ReactNode;
  detail?: ReactNode;
  tokens: number;
  action?: ReactNode;
}

function CostTable({ title, about, heading, rows }: { title: string; about?: string; heading: string; rows: Row[] }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const [limit, setLimit] = useState(ROWS_SHOWN);
  if (rows.length === 0) return null;
  const most = rows[0]?.tokens || 1;
  return (
    <Card flush title={title} about={about}>
      <table className="w-full table-fixed">
        <thead className="sr-only">
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">{t('inventory.columns.tokens')}</th>
          </tr>
        </thead>
        <colgroup>
          <col />
          <col className="w-24 sm:w-56" />
        </colgroup>
        <tbody className="divide-y">
          {rows.slice(0, limit).map(({ key, label, detail, tokens, action }) => (
            <tr key={key}>
              <td className="py-2 pl-4">
                <div className="flex items-center gap-3">
                  <div className="wrap-anywhere min-w-0 flex-1">
                    <div className="flex items-center gap-2">{label}</div>
                    {detail && <div className="flex flex-wrap gap-x-3 text-muted text-xs">{detail}</div>}
                  </div>
                  {action}
                </div>
              </td>
              <td className="px-4">
                <div className="flex items-center justify-end gap-3 tabular-nums">
                  <Bar value={tokens / most} className="flex-1 max-sm:hidden" />
                  <span className="w-14 text-right">{format.number(tokens)}</span>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <div className="border-t px-4 py-2">
          <Button small onClick={() => setLimit(limit + 100)}>
            {t('cost.showMore', { count: rows.length - limit })}
          </Button>
        </div>
      )}
    </Card>
  );
}

function Costs({ cost, project }: { cost: Cost; project: string }) {
  const [t, short] = [useTranslations(), useShortPath(project)];
  const fileLink = (path: string, line?: number): ReactNode => (
    <TextLink key={path} href={href('/file', { project, path, line })} className="font-mono text-xs">
      {short(path)}
      {line && `:${line}`}
    </TextLink>
  );
  const tiles: Tile[] = [
    ...cost.startup.files.map(({ path, tokens }) => ({
      path,
      tokens,
      label: short(path),
      colour: 'var(--color-accent)',
    })),
    ...cost.folders.flatMap(({ name, ownTokens, files }) => {
      const file = files.find(({ isOwn }) => isOwn);
      return file ? { path: file.path, tokens: ownTokens, label: `${name}/`, colour: layerColour('managed') } : [];
    }),
  ];
  const legend = (colour: string, text: string): ReactNode => (
    <span className="flex items-center gap-1.5 text-muted text-xs">
      <span className="size-2 rounded-xs" style={{ background: colour }} />
      {text}
    </span>
  );
  return (
    <>
      {!cost.complete && <Callout tone="warn">{t('cost.incomplete')}</Callout>}
      <Card
        title={t('cost.total', { count: cost.startup.tokens })}
        about={cost.folders.length === 0 && t('cost.noFolders')}
      >
        {tiles.length > 0 && (
          <>
            <CostMap tiles={tiles} project={project} />
            <div className="mt-3 flex flex-wrap gap-x-5 gap-y-1">
              {legend('var(--color-accent)', t('cost.atStart'))}
              {cost.folders.length > 0 && legend(layerColour('managed'), t('cost.inFolder'))}
            </div>
          </>
        )}
      </Card>
      <CostTable
        title={t('cost.atStart')}
        heading={t('inventory.columns.name')}
        rows={cost.startup.files.map(({ path, layer, tokens }) => ({
          key: path,
          tokens,
          label: (
            <>
              <LayerDot layer={layer} />
              {fileLink(path)}
            </>
          ),
        }))}
      />
      <CostTable
        title={t('cost.folders')}
        about={t('cost.foldersAbout')}
        heading={t('cost.folder')}
        rows={cost.folders.map(({ name, tokens, ownTokens, files }) => ({
          key: name,
          tokens,
          label: <span className="font-medium font-mono text-xs">{name}/</span>,
          detail: (
            <>
              {files.filter(({ isOwn }) => isOwn).map(({ path }) => fileLink(path))}
              {ownTokens < tokens && <span>{t('cost.fromAbove', { count: tokens - ownTokens })}</span>}
            </>
          ),
        }))}
      />
      <CostTable
        title={t('cost.sections')}
        about={t('cost.sectionsAbout')}
        heading={t('fix.section')}
        rows={cost.sections.map(({ path, line, title, tokens, held }) => ({
          key: `${path}:${line}`,
          tokens,
          label: <span className="font-medium">{title}</span>,
          detail: fileLink(path, line),
          action: !held && (
            <WriteButton
              small
              onClick={() => openDialog(<MoveSectionDialog project={project} path={path} line={line} />)}
            >
              {t('cost.scope')}
            </WriteButton>
          ),
        }))}
      />
      <p className="text-muted text-xs">{t('cost.estimates')}</p>
    </>
  );
}

/** What loads at the start, and what each folder adds. */
export function CostView({ project }: { project: string }) {
  const { cwd, addDir } = useStart();
  const query = useApi('cost', { project, cwd, addDir });
  return <Loaded query={query}>{(cost) => <Costs cost={cost} project={project} />}</Loaded>;
}
