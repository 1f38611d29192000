import { RotateCcw, Trash2 } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, useApi, useQuery } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ButtonLink, Card, Empty, Fold, Loaded, openDialog, Pager, PathText, Time } from '@/components/ui';
import { RestoreDialog, VersionDiff } from './version-diff';

const FILES_A_PAGE = 100;

export function DeletedFiles({ project }: { project?: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const offset = Number(get('offset')) || 0;
  const restore = (files: { path: string; hash: string }[]) => () => openDialog(<RestoreDialog files={files} />);
  return (
    <Loaded query={useApi('history/deleted', { project })}>
      {({ files }) =>
        files.length === 0 ? (
          <Card flush>
            <Empty icon={Trash2} title={t('timeline.noneDeleted')}>
              {t('timeline.noneDeletedAbout')}
            </Empty>
          </Card>
        ) : (
          <Card
            flush
            title={t('timeline.tabs.deleted')}
            actions={
              files.length > 1 && (
                <WriteButton small variant="primary" icon={RotateCcw} onClick={restore(files)}>
                  {t('timeline.restoreAll', { count: files.length })}
                </WriteButton>
              )
            }
          >
            <div className="divide-y">
              {files.slice(offset, offset + FILES_A_PAGE).map((file) => (
                <Fold
                  key={file.path}
                  summary={
                    <>
                      <PathText path={file.path} project={project} className="mr-auto" />
                      <span className="text-muted text-xs">
                        <Time at={file.at} />
                      </span>
                    </>
                  }
                  actions={
                    <>
                      <ButtonLink small variant="quiet" href={href('/changes', { project, path: file.path })}>
                        {t('nav.history')}
                      </ButtonLink>
                      <WriteButton small onClick={restore([file])}>
                        {t('timeline.restore')}
                      </WriteButton>
                    </>
                  }
                >
                  <VersionDiff path={file.path} before={file.hash} />
                </Fold>
              ))}
            </div>
            <Pager
              page={{ total: files.length, offset, limit: FILES_A_PAGE }}
              onChange={(next) => set({ offset: next })}
            />
          </Card>
        )
      }
    </Loaded>
  );
}
