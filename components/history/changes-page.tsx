'use client';

import { Camera, Eraser, FileText } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, href, useApi, useProject, useQuery } from '@/components/client';
import { ConversationLink, UsageText } from '@/components/shared/file/file-facts';
import { CHANGES_TABS, useChangesViews } from '@/components/shared/history/changes-views';
import { PurgeDialog } from '@/components/shared/history/purge-dialog';
import { TakeSnapshotDialog } from '@/components/shared/history/snapshot-dialogs';
import { Inbox } from '@/components/shared/inbox/inbox';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Coverage } from '@/components/shared/project/coverage';
import { Button, ButtonLink, Card, FactsList, openDialog, Page, PathText } from '@/components/ui';
import { DeletedFiles } from './deleted-files';
import { IndexChart } from './index-chart';
import { SnapshotList } from './snapshot-list';
import { Timeline } from './timeline';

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

export function ChangesPage() {
  const t = useTranslations();
  const [project, { get, oneOf }] = [useProject(), useQuery()];
  const path = get('path');
  const tab = (!path && oneOf('tab', CHANGES_TABS)) || 'changes';
  const views = useChangesViews(tab);
  return (
    <Page
      title={path ? t('timeline.ofFile', { name: baseName(path) }) : t('nav.changes')}
      views={path ? undefined : views}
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
      {project && path && <FileUsage project={project} path={path} />}
      {!path && tab === 'changes' && (
        <>
          <Inbox project={project} />
          {project && <IndexChart project={project} />}
          <h2 className="mt-2 font-semibold">{t('inbox.timeline')}</h2>
        </>
      )}
      {tab === 'changes' && <Timeline project={project} path={path} />}
      {tab === 'deleted' && <DeletedFiles project={project} />}
      {tab === 'snapshots' && <SnapshotList project={project} />}
    </Page>
  );
}
