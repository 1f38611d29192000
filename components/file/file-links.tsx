import { Waypoints } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { type FileDetails, href, useFileName } from '@/components/client';
import { ReachLabel } from '@/components/shared/file/reach-label';
import { Button, ButtonLink, Card, TextLink } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';

const SOUND_LINKS_SHOWN = 12;

interface FileLink {
  path?: string;
  name: string;
  line?: number;
  pastCut: boolean;
}

const isLost = ({ path, pastCut }: FileLink): boolean => !path || pastCut;

/** The links that fail Claude come first, and are all shown. */
function Links({ title, project, links }: { title: string; project: string; links: FileLink[] }) {
  const t = useTranslations();
  const [showsAll, setShowsAll] = useState(false);
  const distinct = [...groupBy(links, ({ path, name }) => path ?? name).values()].map(([first]) => first);
  if (distinct.length === 0) return null;
  const [lost, sound] = [distinct.filter(isLost), distinct.filter((link) => !isLost(link))];
  const shown = [...lost, ...(showsAll ? sound : sound.slice(0, SOUND_LINKS_SHOWN))];
  return (
    <Card title={title} about={t('ui.number', { count: distinct.length })}>
      <ul className="-my-1 text-xs">
        {shown.map(({ path, name, line, pastCut }) => (
          <li key={path ?? name} title={name} className="flex h-6 items-center justify-between gap-2">
            {path ? (
              <TextLink href={href('/file', { project, path, line })} className="truncate font-mono leading-6">
                {name}
              </TextLink>
            ) : (
              <span className="truncate font-mono text-muted line-through">{name}</span>
            )}
            {path ? (
              pastCut && <ReachLabel reach="past-cut" />
            ) : (
              <span className="shrink-0 text-warn">{t('file.deadLink')}</span>
            )}
          </li>
        ))}
      </ul>
      {shown.length < distinct.length && (
        <Button small className="mt-3" onClick={() => setShowsAll(true)}>
          {t('ui.showMore', { count: distinct.length - shown.length })}
        </Button>
      )}
    </Card>
  );
}

export function FileLinks({ file: { incoming, outgoing, project, path, role, item } }: { file: FileDetails }) {
  const t = useTranslations();
  const fileName = useFileName();
  return (
    <>
      <Links
        title={t('file.incoming')}
        project={project}
        links={incoming.map(({ from, line, pastCut }) => ({
          path: from,
          name: fileName(from, project),
          line,
          pastCut,
        }))}
      />
      <Links
        title={t('file.outgoing')}
        project={project}
        links={outgoing.map(({ to, target, pastCut }) => ({
          path: to,
          name: to ? fileName(to, project) : target,
          pastCut,
        }))}
      />
      {role === 'topic' && !item?.archived && (
        <ButtonLink
          small
          variant="quiet"
          icon={Waypoints}
          href={href('/inventory', { project, view: 'links', note: path })}
        >
          {t('links.around')}
        </ButtonLink>
      )}
    </>
  );
}
