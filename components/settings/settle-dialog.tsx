import dynamic from 'next/dynamic';
import { useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { type ApiError, baseName, get, type Output, post } from '@/components/client';
import { useAnnounce } from '@/components/shared/plans/plan-dialog';
import { Button, Callout, closeDialog, Dialog, Loaded, Segmented, useAction } from '@/components/ui';
import type { Preference } from '@/lib/document/diff/merge-note';

const MergePanes = dynamic(async () => (await import('@/components/shared/code/merge-panes')).MergePanes);

const SIDES: Preference[] = ['ours', 'theirs', 'both'];

/** Sets another machine's text beside this one's, and saves what people make of the two. */
export function SettleDialog({ path }: { path: string }) {
  const t = useTranslations();
  const announce = useAnnounce();
  // It is read once: a newer text would replace what has been merged by hand. Saving reports such a change instead.
  const query = useSWR<Output<'sync/conflict'>, ApiError>([useId(), path], () => get('sync/conflict', { path }), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const [start, setStart] = useState<Preference>('ours');
  const [edited, setEdited] = useState<string>();
  const [failure, setFailure] = useState<ApiError>();
  const save = useAction(async ({ version, merged }: Output<'sync/conflict'>) => {
    const settled = await post('sync/settle', { path, version, text: edited ?? merged[start] }).catch(setFailure);
    if (!settled) return;
    closeDialog();
    if (settled.id) announce({ id: settled.id, title: settled.title });
  });
  return (
    <Dialog
      size="large"
      title={t('sync.settleTitle', { name: baseName(path) })}
      about={t('sync.settleAbout')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button
            variant="primary"
            busy={save.busy}
            disabled={!query.data}
            onClick={() => query.data && save.run(query.data)}
          >
            {t('sync.settle')}
          </Button>
        </>
      }
    >
      {failure && <Callout tone="danger">{failure.message}</Callout>}
      <Loaded query={query}>
        {({ machine, theirs, merged }) => (
          <>
            <fieldset
              disabled={edited !== undefined}
              className="flex flex-wrap items-center gap-3 text-muted disabled:opacity-60"
            >
              {t('sync.startFrom')}
              <Segmented<Preference>
                label={t('sync.startFrom')}
                value={start}
                options={SIDES.map((value) => ({ value, label: t(`sync.side.${value}`) }))}
                onChange={setStart}
              />
            </fieldset>
            <MergePanes left={theirs} right={merged[start]} labels={[machine, t('sync.result')]} onChange={setEdited} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
