import { clsx } from 'clsx';
import { Camera, Download, GitCompareArrows, RotateCcw, Trash2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'use-intl';
import { baseName, useApi, useFacts, useQuery } from '@/components/client';
import {
  DownloadSnapshotDialog,
  RemoveSnapshotDialog,
  RestoreSnapshotDialog,
} from '@/components/shared/history/snapshot-dialogs';
import { SnapshotDiff } from '@/components/shared/history/snapshot-diff';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Card, Empty, IconButton, Loaded, openDialog, Select, Time } from '@/components/ui';
export function SnapshotList({ project }: { project?: string }) {
  const t = useTranslations();
  const [{ get, set }, format, { readOnly }] = [useQuery(), useFormatter(), useFacts()];
  const [from, to] = [get('from'), get('to')];
  const nameOf = ({ name }: { name: string }): string => name || t('snapshots.unnamed');
  return (
    <Loaded query={useApi('snapshots', { project })}>
      {({ snapshots }) => {
        const chosen = snapshots.find(({ id }) => id === from);
        return (
          <>
            <Card flush>
              {snapshots.length === 0 && (
                <Empty icon={Camera} title={t('snapshots.none')}>
                  {t('snapshots.noneAbout')}
                </Empty>
              )}
              <ul className="max-h-96 divide-y overflow-y-auto">
                {snapshots.map((each) => (
                  <li
                    key={each.id}
                    className={clsx(
                      'flex flex-wrap items-center gap-1.5 px-4 py-2',
                      each.id === from && 'bg-accent-soft',
                    )}
                  >
                    <div className="min-w-0 flex-1 basis-48">
                      <p className="truncate font-medium">{nameOf(each)}</p>
                      <p className="text-muted text-xs">
                        <Time exact at={each.at} /> · {t('ui.files', { count: each.files })} ·{' '}
                        {each.project ? baseName(each.project) : t('shell.allProjects')}
                      </p>
                    </div>
                    <Button
                      data-row
                      small
                      icon={GitCompareArrows}
                      onClick={() => set({ from: each.id, to: undefined })}
                    >
                      {t('file.compare')}
                    </Button>
                    <WriteButton
                      small
                      icon={RotateCcw}
                      onClick={() => openDialog(<RestoreSnapshotDialog snapshot={each.id} project={project} />)}
                    >
                      {t('timeline.restore')}
                    </WriteButton>
                    <IconButton
                      small
                      icon={Download}
                      label={t('snapshots.download')}
                      onClick={() => openDialog(<DownloadSnapshotDialog id={each.id} />)}
                    />
                    {!readOnly && (
                      <IconButton
                        small
                        icon={Trash2}
                        label={t('dialog.remove')}
                        onClick={() => openDialog(<RemoveSnapshotDialog id={each.id} name={nameOf(each)} />)}
                      />
                    )}
                  </li>
                ))}
              </ul>
            </Card>
            {chosen && (
              <SnapshotDiff
                key={`${from} ${to}`}
                title={nameOf(chosen)}
                project={project}
                from={chosen.id}
                to={to}
                actions={
                  <Select
                    aria-label={t('diff.right')}
                    className="max-w-56"
                    value={to ?? ''}
                    onChange={(event) => set({ to: event.target.value })}
                  >
                    <option value="">{t('timeline.againstNow')}</option>
                    {snapshots
                      .filter(({ id }) => id !== from)
                      .map((each) => (
                        <option key={each.id} value={each.id}>
                          {nameOf(each)} ({format.dateTime(each.at, { dateStyle: 'short', timeStyle: 'short' })})
                        </option>
                      ))}
                  </Select>
                }
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
