import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, href, type Output, useApi } from '@/components/client';
import { ReachLabel } from '@/components/shared/file/reach-label';
import { BandBadge } from '@/components/shared/file/staleness';
import { Button, ButtonLink, Link, StatusBadge } from '@/components/ui';

const NEIGHBOURS_AT_ONCE = 30;

type Note = Output<'map'>['notes'][number];

interface SideProps {
  map: Output<'map'>;
  centre: Note;
  project: string;
  side: 'incoming' | 'outgoing';
}

/** The files at one end of a note's links. Where the three columns fit, lines join them to the note. */
function Side({ map, centre, project, side }: SideProps) {
  const t = useTranslations();
  const [limit, setLimit] = useState(NEIGHBOURS_AT_ONCE);
  const notes = new Map(map.notes.map((note) => [note.path, note]));
  const isIncoming = side === 'incoming';
  const links = map.links.filter(({ from, to }) => (isIncoming ? to : from) === centre.path);
  const shown = links.slice(0, limit);
  return (
    <section className="min-w-0">
      <h2 className={clsx('mb-2 font-medium text-muted text-xs', !isIncoming && '@2xl:pl-10')}>
        {t(`file.${side}`)} <span className="font-normal tabular-nums">{t('ui.number', { count: links.length })}</span>
      </h2>
      <ul>
        {shown.map(({ from, to, line, pastCut }, at) => {
          const path = isIncoming ? from : to;
          const note = notes.get(path);
          const reach = pastCut ? 'past-cut' : note?.reach;
          const address = note
            ? href('/inventory', { project, view: 'links', note: path })
            : href('/file', { project, path, line: isIncoming ? line : undefined });
          return (
            <li key={path} className={clsx('flex', !isIncoming && 'flex-row-reverse')}>
              <Link
                href={address}
                title={path}
                className={clsx(
                  'mb-1.5 flex min-h-8 min-w-0 flex-1 flex-wrap items-center justify-between gap-x-2 rounded-md border px-2.5 py-1 text-xs hover:border-accent',
                  path === map.index.path ? 'bg-sunken font-medium' : 'bg-surface',
                )}
              >
                <span className="wrap-anywhere">{note?.name ?? baseName(path)}</span>
                {reach && reach !== 'before-cut' && !map.skipText && <ReachLabel reach={reach} />}
              </Link>
              <span
                aria-hidden
                className="relative @max-2xl:hidden w-10 shrink-0 text-line-strong *:absolute *:border-line-strong"
              >
                <span
                  className={clsx(
                    'top-4 border-t',
                    at === 0 ? 'inset-x-0' : isIncoming ? 'right-1/2 left-0' : 'right-0 left-1/2',
                    pastCut && 'border-dashed',
                  )}
                />
                {at > 0 && <span className="top-0 left-1/2 h-4 border-l" />}
                {at < shown.length - 1 && <span className="top-4 bottom-0 left-1/2 border-l" />}
                {(at === 0 || !isIncoming) && <ChevronRight className="top-2.5 -right-1 size-3.25" />}
              </span>
            </li>
          );
        })}
      </ul>
      {links.length === 0 && (
        <p className={clsx('text-muted text-xs leading-8', !isIncoming && '@2xl:pl-10')}>{t(`links.none.${side}`)}</p>
      )}
      {links.length > limit && (
        <Button small className={clsx(!isIncoming && '@2xl:ml-10')} onClick={() => setLimit(limit * 10)}>
          {t('ui.showMore', { count: Math.min(links.length, limit * 10) - limit })}
        </Button>
      )}
    </section>
  );
}

/** A note between the files that link to it and those that it links to. */
export function Neighbourhood(props: Omit<SideProps, 'side'>) {
  const t = useTranslations();
  const { centre, project } = props;
  const item = useApi('file', { project, path: centre.path }).data?.item;
  return (
    <div className="grid @2xl:grid-cols-3 grid-cols-1 items-start @2xl:gap-0 gap-4">
      <Side {...props} side="incoming" />
      <section className="@max-2xl:-order-1 @2xl:mt-6 space-y-2 rounded-lg border border-accent/60 px-3 pt-1.5 pb-3">
        <h2 className="wrap-anywhere font-semibold">{centre.name}</h2>
        {item && (
          <>
            {item.description && <p className="wrap-anywhere line-clamp-6 text-xs">{item.description}</p>}
            <p className="flex flex-wrap items-center gap-2 text-xs">
              <BandBadge band={item.band} />
              <StatusBadge status={item.status} />
              {!props.map.skipText && <ReachLabel reach={centre.reach} />}
            </p>
            <p className="wrap-anywhere text-muted text-xs">{item.reasonText}</p>
          </>
        )}
        <ButtonLink small href={href('/file', { project, path: centre.path })}>
          {t('links.open')}
        </ButtonLink>
      </section>
      <Side {...props} side="outgoing" />
    </div>
  );
}
