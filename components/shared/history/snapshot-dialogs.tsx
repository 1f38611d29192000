import type { FormEvent } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { download, post, useForm, useQuery } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Button, Callout, Checkbox, closeDialog, Dialog, Field, Input, toast, useAction } from '@/components/ui';
export function TakeSnapshotDialog({ project }: { project?: string }) {
  const t = useTranslations();
  const [{ name }, field] = useForm({ name: '' });
  const { run, busy } = useAction(async (event: FormEvent) => {
    event.preventDefault();
    const { files } = await post('snapshots/take', { project, name });
    closeDialog();
    toast(t('snapshots.taken', { count: files }));
  });
  return (
    <Dialog
      title={t('snapshots.take')}
      about={t(project ? 'snapshots.ofProject' : 'snapshots.ofAll')}
      onClose={closeDialog}
    >
      <form onSubmit={run} className="flex items-end gap-2">
        <Field label={t('ui.name')} className="flex-1">
          <Input maxLength={200} {...field('name')} />
        </Field>
        <Button type="submit" variant="primary" busy={busy}>
          {t('ui.save')}
        </Button>
      </form>
    </Dialog>
  );
}

export function RestoreSnapshotDialog({
  snapshot,
  project,
  paths,
}: {
  snapshot: string;
  project?: string;
  paths?: string[];
}) {
  const t = useTranslations();
  const [shared, setShared] = useState(false);
  return (
    <PlanDialog
      title={t('snapshots.restore')}
      confirmLabel={t('timeline.restore')}
      request={{ kind: 'restoreSnapshot', snapshot, project, paths, shared }}
    >
      {!paths && <Checkbox label={t('snapshots.shared')} checked={shared} onChange={() => setShared(!shared)} />}
    </PlanDialog>
  );
}

export function RemoveSnapshotDialog({ id, name }: { id: string; name: string }) {
  const t = useTranslations();
  const { set } = useQuery();
  const { run, busy } = useAction(async () => {
    await post('snapshots/remove', { id });
    set({ from: undefined, to: undefined });
    closeDialog();
  });
  return (
    <Dialog
      title={t('action.remove', { name })}
      about={t('snapshots.removeAbout')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="danger" busy={busy} onClick={() => run()}>
            {t('dialog.remove')}
          </Button>
        </>
      }
    />
  );
}

export function DownloadSnapshotDialog({ id }: { id: string }) {
  const t = useTranslations();
  const { run, busy } = useAction(async () => {
    await download('snapshots/download', { id });
    closeDialog();
  });
  return (
    <Dialog
      title={t('snapshots.download')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="primary" busy={busy} onClick={() => run()}>
            {t('snapshots.downloadNow')}
          </Button>
        </>
      }
    >
      <Callout tone="warn" title={t('snapshots.unmasked')}>
        {t('snapshots.unmaskedAbout')}
      </Callout>
    </Dialog>
  );
}
