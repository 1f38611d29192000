'use client';

import { Camera, Eraser, FileText } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, href, useApi, useProject, useQuery } from '@/components/client';
import { ConversationLink, UsageText } from '@/components/shared/file/file-facts';
import { PurgeDialog } from '@/components/shared/history/purge-dialog';
import { TakeSnapshotDialog } from '@/components/shared/history/snapshot-dialogs';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Coverage } from '@/components/shared/project/coverage';
import { Button, ButtonLink, Card, FactsList, openDialog, Page, PathText, Segmented } from '@/components/ui';
import { DeletedFiles } from './deleted-files';
import { IndexChart } from './index-chart';
import { SnapshotList } from './snapshot-list';
import { Timeline } from './timeline';

const TABS = ['changes', 'deleted', 'snapshots'] as const;

function FileUsage({ project, path }: { project: string; path: string }) {
  const t = useTranslations();
  const item = useApi('file', { project, path }).data?.item;
  const scan = useApi('conversations', { project, limit: 1 }).data;
  if (!item || !scan) return null;
  return (
    <Card>
      <FactsList
        rows={[
          [t('evidence.readByClaude'), <UsageText key="reads" item={item} />],
          [t('evidence.lastWritten'), item.lastWrite && <ConversationLink project={project} write={item.lastWrite} />],
        ]}
      />
      <div className="mt-2">
        <Coverage {...scan} />
      </div>
    </Card>
  );
}

/** A deleted file or a settings file has a history, but no page. */
function OpenFileLink({ project, path }: { project?: string; path: string }) {
  const t = useTranslations();
  const { error } = useApi('file', { project, path });
  return (
    !error && (
      <ButtonLink icon={FileText} href={href('/file', { project, path })}>
        {t('timeline.openFile')}
      </ButtonLink>
    )
  );
}

export function HistoryPage() {
  const t = useTranslations();
  const [project, { get, oneOf, set }] = [useProject(), useQuery()];
  const path = get('path');
  const tab = (!path && oneOf('tab', TABS)) || 'changes';
  return (
    <Page
      title={path ? t('timeline.ofFile', { name: baseName(path) }) : t('nav.history')}
      about={path ? <PathText path={path} project={project} /> : t('timeline.about')}
      actions={
        path ? (
          <>
            <OpenFileLink project={project} path={path} />
            <WriteButton icon={Eraser} onClick={() => openDialog(<PurgeDialog paths={[path]} />)}>
              {t('purge.open')}
            </WriteButton>
          </>
        ) : (
          <Button icon={Camera} onClick={() => openDialog(<TakeSnapshotDialog project={project} />)}>
            {t('snapshots.take')}
          </Button>
        )
      }
    >
      {!path && (
        <Segmented
          label={t('nav.history')}
          value={tab}
          options={TABS.map((value) => ({ value, label: t(`timeline.tabs.${value}`) }))}
          onChange={(next) => set({ tab: next, offset: undefined, from: undefined, to: undefined })}
        />
      )}
      {project && path && <FileUsage project={project} path={path} />}
      {project && !path && tab === 'changes' && <IndexChart project={project} />}
      {tab === 'changes' && <Timeline project={project} path={path} />}
      {tab === 'deleted' && <DeletedFiles project={project} />}
      {tab === 'snapshots' && <SnapshotList project={project} />}
    </Page>
  );
}
