import { useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { baseName, get, post } from '@/components/client';
import { Button, Callout, Checkbox, closeDialog, Dialog, Loaded, Time, toast, useAction } from '@/components/ui';
/** Removes files' stored versions for good, after naming the undos and snapshots that this affects. */
export function PurgeDialog({ paths, onlySecrets = false }: { paths: string[]; onlySecrets?: boolean }) {
  const t = useTranslations();
  const [isSure, setSure] = useState(false);
  const query = useSWR(['purge', useId()], () =>
    Promise.all(paths.map((path) => get('history/purge-scope', { path, onlySecrets }))),
  );
  const { run, busy } = useAction(async () => {
    for (const path of paths) await post('history/purge', { path, onlySecrets });
    closeDialog();
    toast(t('purge.done'));
  });
  return (
    <Dialog
      title={t(onlySecrets ? 'purge.secretTitle' : 'purge.open')}
      about={paths.map(baseName).join(', ')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t(onlySecrets ? 'purge.later' : 'ui.cancel')}</Button>
          <Button variant="danger" busy={busy} disabled={!isSure || !query.data} onClick={() => run()}>
            {t('purge.confirm')}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {(scopes) => {
          const distinct = <T extends { id: string }>(all: T[]): T[] => [
            ...new Map(all.map((each) => [each.id, each])).values(),
          ];
          const [plans, snapshots] = [
            distinct(scopes.flatMap((each) => each.plans)),
            distinct(scopes.flatMap((each) => each.snapshots)),
          ];
          return (
            <>
              <p>{t('purge.about', { count: scopes.reduce((sum, { versions }) => sum + versions, 0) })}</p>
              {plans.length > 0 && (
                <Callout tone="warn" title={t('purge.endsUndos')}>
                  {plans.map(({ id, title, at }) => (
                    <p key={id}>
                      {title} · <Time exact at={at} />
                    </p>
                  ))}
                </Callout>
              )}
              {snapshots.length > 0 && (
                <Callout tone="warn" title={t('purge.inSnapshots')}>
                  {snapshots.map(({ id, name }) => (
                    <p key={id}>{name || id}</p>
                  ))}
                </Callout>
              )}
            </>
          );
        }}
      </Loaded>
      <Checkbox
        label={t(onlySecrets ? 'purge.keptElsewhere' : 'purge.sure')}
        checked={isSure}
        onChange={() => setSure(!isSure)}
      />
    </Dialog>
  );
}
