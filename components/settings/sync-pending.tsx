import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { post } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ProjectSelect } from '@/components/shared/project/project-select';
import { Button, Callout, Card, closeDialog, Dialog, Field, openDialog, PathText, useAction } from '@/components/ui';
import type { PendingView } from '@/lib/views/sync';
import { HeldFiles } from './held-files';
import { SettleDialog } from './settle-dialog';
import { SyncDialog } from './sync-dialog';
import { FilesAtStake, PausedProjects } from './sync-questions';

function AdoptDialog({ id, label }: PendingView['waiting'][number]) {
  const t = useTranslations();
  const [project, setProject] = useState('');
  const pair = useAction(async () => {
    await post('identity/pair', { project, id });
    closeDialog();
    openDialog(<SyncDialog />);
  });
  return (
    <Dialog
      title={label}
      about={t('sync.pairAbout', { label })}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="primary" busy={pair.busy} disabled={!project} onClick={() => pair.run()}>
            {t('identity.pairButton')}
          </Button>
        </>
      }
    >
      <Field label={t('ui.project')}>
        <ProjectSelect value={project} onChange={setProject} without={({ stranded }) => stranded !== undefined} />
      </Field>
    </Dialog>
  );
}

/** What the last sync has left for people to look at. */
export function SyncPending({ conflicts, held, emptied, paused, waiting }: PendingView) {
  const t = useTranslations();
  const decide = (
    <WriteButton small onClick={() => openDialog(<SyncDialog />)}>
      {t('sync.decide')}
    </WriteButton>
  );
  return (
    <>
      {emptied.map((each) => (
        <Callout key={each.folder} tone="warn" title={each.text} action={decide}>
          <FilesAtStake {...each} />
        </Callout>
      ))}
      <PausedProjects paused={paused} onLetIn={() => openDialog(<SyncDialog />)} />
      {conflicts.length > 0 && (
        <Card flush title={t('sync.conflicts')} about={t('sync.conflictsAbout')}>
          <ul className="divide-y">
            {conflicts.map(({ path, project, machine }) => (
              <li key={path} className="flex items-center gap-4 px-4 py-2">
                <div className="min-w-0 flex-1">
                  <PathText path={path} project={project} />
                  <p className="text-muted text-xs">{t('sync.conflictWith', { machine })}</p>
                </div>
                <WriteButton small onClick={() => openDialog(<SettleDialog path={path} />)}>
                  {t('sync.settle')}
                </WriteButton>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <HeldFiles held={held} linked />
      {waiting.length > 0 && (
        <Card flush title={t('sync.waiting')} about={t('sync.waitingAbout')}>
          <ul className="divide-y">
            {waiting.map((each) => (
              <li key={each.id} className="flex items-center gap-4 px-4 py-2">
                <span className="mr-auto truncate font-mono text-xs">{each.label}</span>
                <span className="shrink-0 text-muted text-xs">{t('cli.files', { count: each.files })}</span>
                <WriteButton small variant="quiet" onClick={() => openDialog(<AdoptDialog {...each} />)}>
                  {t('sync.pairWith')}
                </WriteButton>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
