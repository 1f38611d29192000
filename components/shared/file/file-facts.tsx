import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { baseName, href } from '@/components/client';
import { Card, Code, FactsList, IndexMeter, PathText, TextLink, Time } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';
import type { ItemView } from '@/lib/views/item';
import { ReachLabel } from './reach-label';
import { StalenessReasons } from './staleness';

const LINKS_SHOWN = 60;

export function UsageText({ item: { reads, lastReadAt } }: { item: ItemView }) {
  const t = useTranslations();
  if (reads === undefined) return <span className="text-muted">{t('evidence.noTranscripts')}</span>;
  return (
    <>
      {t('evidence.reads', { count: reads })}
      {lastReadAt && (
        <span className="text-muted">
          {' '}
          · <Time at={lastReadAt} />
        </span>
      )}
    </>
  );
}

export function ConversationLink({ project, write }: { project: string; write: NonNullable<ItemView['lastWrite']> }) {
  return (
    <>
      <TextLink href={href('/evidence', { project, id: write.conversation })} className="font-mono text-xs">
        {write.conversation.slice(0, 8)}
      </TextLink>
      <span className="text-muted">
        {' '}
        · <Time at={write.at} />
      </span>
    </>
  );
}

export function FileFacts({ file: { item, fields, meter, scope, realPath, path, project } }: { file: FileDetails }) {
  const t = useTranslations();
  if (!item) return null;
  return (
    <Card>
      {meter && <IndexMeter both meter={meter} className="mb-3" />}
      <FactsList
        rows={[
          [t('ui.name'), fields?.name],
          [t('ui.type'), item.type && t(`noteType.${item.type}`)],
          [t('role.index'), item.reach && !item.archived && <ReachLabel reach={item.reach} />],
          [t('file.paths'), scope && <Code key="paths">{scope.patterns.join(', ')}</Code>],
          [t('file.realPlace'), realPath !== path && <PathText path={realPath} />],
          [
            t('file.size'),
            item.lines !== undefined &&
              `${t('ui.lines', { count: item.lines })} · ${t('ui.tokens', { count: item.tokens ?? 0 })}`,
          ],
          [
            t('inventory.columns.age'),
            item.changedAt !== undefined && (
              <>
                <Time at={item.changedAt} /> <span className="text-muted">({t(`ageSource.${item.ageSource}`)})</span>
              </>
            ),
          ],
          [t('inventory.columns.staleness'), <StalenessReasons key="staleness" item={item} project={project} />],
          [t('evidence.readByClaude'), item.role === 'topic' && <UsageText item={item} />],
          [t('evidence.lastWritten'), item.lastWrite && <ConversationLink project={project} write={item.lastWrite} />],
        ]}
      />
    </Card>
  );
}

interface LinksProps {
  title: string;
  project: string;
  links: { path?: string; name: string; line?: number; pastCut: boolean }[];
}

function Links({ title, project, links }: LinksProps) {
  const t = useTranslations();
  const distinct = [...groupBy(links, ({ path, name }) => path ?? name)].map(([key, [link]]) => ({ key, ...link }));
  if (distinct.length === 0) return null;
  return (
    <Card title={title} about={t('ui.number', { count: distinct.length })}>
      <ul className="-my-1 text-xs">
        {distinct.slice(0, LINKS_SHOWN).map(({ key, path, name, line, pastCut }) => (
          <li key={key} className="flex h-6 items-center justify-between gap-2">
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
        {distinct.length > LINKS_SHOWN && (
          <li className="text-muted">{t('ui.andMore', { count: distinct.length - LINKS_SHOWN })}</li>
        )}
      </ul>
    </Card>
  );
}

export function FileLinks({ file: { incoming, outgoing, project } }: { file: FileDetails }) {
  const t = useTranslations();
  return (
    <>
      <Links
        title={t('file.incoming')}
        project={project}
        links={incoming.map(({ from, line, pastCut }) => ({ path: from, name: baseName(from), line, pastCut }))}
      />
      <Links
        title={t('file.outgoing')}
        project={project}
        links={outgoing.map(({ to, target, pastCut }) => ({ path: to, name: to ? baseName(to) : target, pastCut }))}
      />
    </>
  );
}
