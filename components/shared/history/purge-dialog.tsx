import { useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { baseName, get, type Output, post } from '@/components/client';
import {
  Button,
  Callout,
  Checkbox,
  closeDialog,
  Dialog,
  Loaded,
  openDialog,
  Time,
  toast,
  useAction,
} from '@/components/ui';
import { PathList, PurgeRemains, type Remainder } from './purge-remains';

function PurgedDialog({ count, remains }: { count: number; remains: Remainder[] }) {
  const t = useTranslations();
  return (
    <Dialog
      title={t('purge.leftTitle')}
      about={t('purge.left', { count })}
      onClose={closeDialog}
      footer={<Button onClick={closeDialog}>{t('purge.understood')}</Button>}
    >
      <PurgeRemains remains={remains} />
    </Dialog>
  );
}

/** Removes files' stored versions for good, after naming the undos and snapshots that this affects. */
export function PurgeDialog({ paths, onlySecrets = false }: { paths: string[]; onlySecrets?: boolean }) {
  const t = useTranslations();
  const [isSure, setSure] = useState(false);
  const query = useSWR(['purge', useId()], () =>
    Promise.all(paths.map((path) => get('history/purge-scope', { path, onlySecrets }))),
  );
  const { run, busy } = useAction(async () => {
    const results: Output<'history/purge'>[] = [];
    for (const path of paths) results.push(await post('history/purge', { path, onlySecrets }));
    const count = results.reduce((sum, { purged }) => sum + purged, 0);
    const remains = results.flatMap((result) => result.remains);
    if (remains.length > 0) return openDialog(<PurgedDialog count={count} remains={remains} />);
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
          const otherFiles = scopes.flatMap((each) => each.otherFiles);
          return (
            <>
              <p>{t('purge.about', { count: scopes.reduce((sum, { versions }) => sum + versions, 0) })}</p>
              <PurgeRemains remains={scopes.flatMap((each) => each.remains)} />
              {otherFiles.length > 0 && (
                <Callout title={t('purge.inOthers')}>
                  <PathList paths={otherFiles} />
                </Callout>
              )}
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
