import { clsx } from 'clsx';
import { History, PencilLine, Radar, RotateCcw, ScanEye, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { href, useApi, useQuery } from '@/components/client';
import { ChangeLabel } from '@/components/shared/diff/changed-files';
import { UndoDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Badge, ButtonLink, Card, Empty, Fold, Loaded, openDialog, Pager, Time } from '@/components/ui';
import { RestoreDialog, TakeBackDialog, VersionDiff } from './version-diff';

type EventView = Output<'history'>['events'][number];

const EVENTS_A_PAGE = 30;
const FILES_AT_FIRST = 4;

function EventCard({
  event: { at, by, title, plan, conversation, undone, undoable, files, total },
  project,
}: {
  event: EventView;
  project?: string;
}) {
  const t = useTranslations();
  const isOfOneFile = Boolean(useQuery().get('path'));
  const [all, setAll] = useState(false);
  const shown = all ? files : files.slice(0, by === 'first' && total > 1 ? 0 : FILES_AT_FIRST);
  const removed = files.flatMap(({ path, change, restorable }) =>
    change === 'removed' && restorable ? { path, hash: restorable } : [],
  );
  const author = conversation ? 'inbox.byClaude' : 'timeline.outside';
  const Icon = plan ? PencilLine : by === 'first' ? ScanEye : Radar;
  return (
    <Card
      flush
      about={<Time exact at={at} />}
      title={
        <span className="flex items-baseline gap-2">
          <Icon className={clsx('self-center', plan ? 'text-accent' : 'text-muted')} />
          {title || t(plan ? 'timeline.byMemoscope' : by === 'first' ? 'change.first' : author)}
        </span>
      }
      actions={
        <>
          {undone && <Badge icon={Undo2}>{t('timeline.undone')}</Badge>}
          {undoable && plan && (
            <WriteButton small icon={Undo2} onClick={() => openDialog(<UndoDialog id={plan} />)}>
              {t('dialog.undo')}
            </WriteButton>
          )}
          {!plan && removed.length > 1 && (
            <WriteButton small icon={RotateCcw} onClick={() => openDialog(<RestoreDialog files={removed} />)}>
              {t('timeline.restoreAll', { count: removed.length })}
            </WriteButton>
          )}
        </>
      }
    >
      <div className="divide-y">
        {shown.map(({ path, change, before, hash, restorable, isPresent, at: changedAt }) => (
          <Fold
            key={path}
            summary={<ChangeLabel change={change} path={path} project={project} />}
            actions={
              <>
                {!plan && (change === 'added' || change === 'changed') && (
                  <WriteButton
                    small
                    variant="quiet"
                    icon={Undo2}
                    onClick={() => openDialog(<TakeBackDialog path={path} at={changedAt} hash={hash} />)}
                  >
                    {t('inbox.takeBack')}
                  </WriteButton>
                )}
                {restorable && !isPresent && (
                  <WriteButton
                    small
                    variant="quiet"
                    icon={RotateCcw}
                    onClick={() => openDialog(<RestoreDialog files={[{ path, hash: restorable }]} />)}
                  >
                    {t('timeline.restoreVersion')}
                  </WriteButton>
                )}
                {!isOfOneFile && (
                  <ButtonLink small variant="quiet" icon={History} href={href('/changes', { project, path })}>
                    {t('timeline.versions')}
                  </ButtonLink>
                )}
              </>
            }
          >
            <VersionDiff path={path} before={before} after={hash} />
          </Fold>
        ))}
        {shown.length < total && (
          <button
            type="button"
            disabled={all}
            onClick={() => setAll(true)}
            className="w-full px-4 py-2 text-left text-muted text-xs -outline-offset-2 hover:text-ink"
          >
            {t(all ? 'ui.andMore' : shown.length > 0 ? 'timeline.showFiles' : 'timeline.showAllFiles', {
              count: total - shown.length,
            })}
          </button>
        )}
      </div>
    </Card>
  );
}

export function Timeline({ project, path }: { project?: string; path?: string }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  return (
    <Loaded query={useApi('history', { project, path, offset: Number(get('offset')) || 0, limit: EVENTS_A_PAGE })}>
      {({ events, page, keepDays, keepVersions }) => (
        <>
          {events.map((event) => (
            <EventCard key={event.key} event={event} project={project} />
          ))}
          {page.total === 0 && (
            <Card flush>
              <Empty icon={Radar} title={t('timeline.empty')}>
                {t('timeline.emptyAbout')}
              </Empty>
            </Card>
          )}
          <Pager page={page} onChange={(offset) => set({ offset })} />
          <p className="text-muted text-xs">{t('timeline.retention', { days: keepDays, versions: keepVersions })}</p>
        </>
      )}
    </Loaded>
  );
}
