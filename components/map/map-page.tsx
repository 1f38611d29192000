'use client';

import { clsx } from 'clsx';
import { Waypoints } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { baseName, href, useApi, useQuery } from '@/components/client';
import { ReachLabel } from '@/components/shared/file/reach-label';
import { ForProject } from '@/components/shared/project/for-project';
import { Empty, IndexMeter, Link, Loaded, Page, Select } from '@/components/ui';
import { layOutMap, MAP } from './map-layout';

const BAND_LOOKS = {
  'before-cut': 'bg-canvas',
  'past-cut': 'bg-danger-soft',
  orphan: 'bg-warn-soft',
  unlisted: 'bg-warn-soft',
};

function Drawing({ map, project }: { map: Output<'map'>; project: string }) {
  const t = useTranslations();
  const { bands, edges, indexY, height } = useMemo(() => layOutMap(map), [map]);
  const [active, setActive] = useState<string>();
  const node = (path: string) => ({
    href: href('/file', { project, path }),
    onMouseEnter: () => setActive(path),
    onFocus: () => setActive(path),
    onMouseLeave: () => setActive(undefined),
    onBlur: () => setActive(undefined),
  });
  return (
    <div className="relative mx-auto" style={{ width: MAP.width, height }}>
      {bands.map(({ reach, top, height: tall, nodes, total }) => (
        <h2
          key={reach}
          className={clsx('absolute rounded-lg px-4 pt-2.5 text-xs', BAND_LOOKS[reach])}
          style={{ top, height: tall, left: MAP.noteX - 16, width: MAP.noteWidth + 32 }}
        >
          <ReachLabel reach={reach} />{' '}
          <span className="ml-1 text-muted">
            {nodes.length < total
              ? t('inventory.count', { count: nodes.length, total })
              : t('ui.number', { count: total })}
          </span>
        </h2>
      ))}
      <svg
        aria-hidden="true"
        width={MAP.width}
        height={height}
        className="pointer-events-none absolute inset-0"
        fill="none"
      >
        {edges.map(({ from, to, shape, pastCut }) => {
          const isActive = active === from || active === to;
          return (
            <path
              key={`${from}\0${to}`}
              d={shape}
              strokeWidth={isActive ? 2 : 1.25}
              strokeDasharray={pastCut ? '4 3' : undefined}
              opacity={isActive ? 1 : active ? 0.15 : 0.6}
              className={pastCut ? 'stroke-danger' : from === map.index.path ? 'stroke-auto' : 'stroke-muted'}
            />
          );
        })}
      </svg>
      {map.index.exists && (
        <Link
          {...node(map.index.path)}
          className="absolute -translate-y-1/2 rounded-lg border border-auto bg-surface px-3 py-2"
          style={{ top: indexY, width: MAP.indexX }}
        >
          <span className="font-mono font-semibold text-xs">{baseName(map.index.path)}</span>
          {map.index.meter && <IndexMeter meter={map.index.meter} className="mt-1" />}
        </Link>
      )}
      {bands
        .flatMap(({ nodes }) => nodes)
        .map(({ path, name, type, y }) => (
          <Link
            key={path}
            data-row
            {...node(path)}
            className="absolute flex h-6 -translate-y-1/2 items-center justify-between gap-3 rounded-md border bg-surface px-2 text-xs hover:border-accent"
            style={{ top: y, left: MAP.noteX, width: MAP.noteWidth }}
          >
            <span className="truncate font-mono">{name}</span>
            <span className="shrink-0 text-muted">{type && t(`noteType.${type}`)}</span>
          </Link>
        ))}
    </div>
  );
}

function ProjectMap({ project }: { project: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const query = useApi('map', { project, folder: get('folder') });
  const folders = query.data?.folders ?? [];
  return (
    <Page
      title={t('nav.map')}
      about={t('map.about')}
      actions={
        folders.length > 1 && (
          <Select
            aria-label={t('settings.keys.autoMemoryDirectory')}
            value={query.data?.folder}
            onChange={(event) => set({ folder: event.target.value })}
          >
            {folders.map(({ folder, agent }) => (
              <option key={folder} value={folder}>
                {agent ?? t('layer.auto')}
              </option>
            ))}
          </Select>
        )
      }
    >
      <Loaded query={query}>
        {(map) => (
          <div className="relative overflow-x-auto rounded-lg border bg-surface p-5">
            {map.notes.length > 0 ? (
              <Drawing map={map} project={project} />
            ) : (
              <Empty icon={Waypoints} title={t('map.empty')}>
                {t('map.emptyAbout')}
              </Empty>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export const MapPage = () => <ForProject page={ProjectMap} />;
