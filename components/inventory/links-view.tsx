import { Waypoints } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { type Output, useApi, useQuery } from '@/components/client';
import { Button, Callout, Card, Empty, Loaded, Select } from '@/components/ui';
import { holdsTyped } from '@/lib/base/fold';
import { Neighbourhood } from './neighbourhood';
import { SearchBox } from './search-box';

const NOTES_AT_ONCE = 200;

const scrollIntoView = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

/** The notes with the number of links to and from other notes, the best linked first. */
function byLinks({ notes, links, index }: Output<'map'>) {
  const counts = new Map<string, number>();
  for (const { from, to } of links) {
    if (from === index.path || to === index.path) continue;
    for (const end of [from, to]) counts.set(end, (counts.get(end) ?? 0) + 1);
  }
  return notes.map((note) => ({ ...note, count: counts.get(note.path) ?? 0 })).sort((a, b) => b.count - a.count);
}

function Notes({ map, project }: { map: Output<'map'>; project: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const [limit, setLimit] = useState(NOTES_AT_ONCE);
  const notes = useMemo(() => byLinks(map), [map]);
  const matching = notes.filter(({ name }) => holdsTyped(name, get('q') ?? ''));
  const centre = notes.find(({ path }) => path === get('note')) ?? notes[0];
  if (!centre) {
    return (
      <Card flush>
        <Empty icon={Waypoints} title={t('links.empty')}>
          {t('links.emptyAbout')}
        </Empty>
      </Card>
    );
  }
  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[11rem_minmax(0,1fr)] gap-3 lg:grid-cols-[17rem_minmax(0,1fr)] lg:grid-rows-1">
      <Card flush className="flex flex-col">
        <SearchBox label={t('links.find')} className="m-2 shrink-0" />
        <div className="min-h-0 overflow-y-auto px-2 pb-2">
          {matching.slice(0, limit).map(({ path, name, count }) => (
            <button
              key={path}
              ref={path === centre.path ? scrollIntoView : undefined}
              type="button"
              data-row
              title={`${name} · ${t('links.count', { count })}`}
              aria-current={path === centre.path}
              onClick={() => set({ note: path }, { push: true })}
              className="flex h-7 w-full items-center gap-2 rounded-md px-2 text-left text-xs hover:bg-sunken aria-[current=true]:bg-accent-soft aria-[current=true]:text-accent"
            >
              <span className="flex-1 truncate">{name}</span>
              {count > 0 && <span className="text-muted tabular-nums">{t('ui.number', { count })}</span>}
            </button>
          ))}
          {matching.length === 0 && <p className="px-2 text-muted">{t('ui.nothingMatches')}</p>}
          {matching.length > limit && (
            <Button small className="m-2" onClick={() => setLimit(limit + NOTES_AT_ONCE)}>
              {t('ui.showMore', { count: Math.min(NOTES_AT_ONCE, matching.length - limit) })}
            </Button>
          )}
        </div>
      </Card>
      <div className="@container space-y-4 overflow-y-auto rounded-lg border bg-surface p-4">
        {get('note') && get('note') !== centre.path && <Callout tone="warn">{t('links.gone')}</Callout>}
        <Neighbourhood key={centre.path} map={map} centre={centre} project={project} />
      </div>
    </div>
  );
}

/** The links around one note of a memory folder. */
export function LinksView({ project }: { project: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const query = useApi('map', { project, folder: get('folder'), note: get('note') }, { keepPreviousData: true });
  return (
    <Loaded query={query}>
      {(map) => (
        <>
          {map.folders.length > 1 && (
            <Select
              className="self-start"
              aria-label={t('settings.keys.autoMemoryDirectory')}
              value={map.folder}
              onChange={(event) => set({ folder: event.target.value, note: undefined })}
            >
              {map.folders.map(({ folder, agent }) => (
                <option key={folder} value={folder}>
                  {agent ?? t('layer.auto')}
                </option>
              ))}
            </Select>
          )}
          {map.skipText && <Callout tone="warn">{map.skipText}</Callout>}
          <Notes map={map} project={project} />
        </>
      )}
    </Loaded>
  );
}
