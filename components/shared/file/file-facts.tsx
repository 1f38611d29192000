import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { href } from '@/components/client';
import { Card, Code, FactsList, IndexMeter, PathText, TextLink, Time } from '@/components/ui';
import type { ItemView } from '@/lib/views/item';
import { ReachLabel } from './reach-label';
import { StalenessReasons } from './staleness';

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
          [
            t('role.index'),
            item.reach && !item.archived && item.status !== 'skipped' && <ReachLabel reach={item.reach} />,
          ],
          [t('file.paths'), scope && <Code key="paths">{scope.written.join(', ')}</Code>],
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
