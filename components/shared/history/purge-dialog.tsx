import { useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { baseName, get, post } from '@/components/client';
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

interface PurgeProps {
  paths: string[];
  /** With more than one file, the plan that wrote them. */
  plan?: string;
  onlySecrets?: boolean;
}

/** Removes files' stored versions for good, after naming the undos and snapshots that this affects. */
export function PurgeDialog({ paths, plan, onlySecrets = false }: PurgeProps) {
  const t = useTranslations();
  const [isSure, setSure] = useState(false);
  const input = { ...(plan ? { plan } : { path: paths[0] }), onlySecrets };
  const query = useSWR(['purge', useId()], () => get('history/purge-scope', input));
  const { run, busy } = useAction(async () => {
    const { purged: count, remains } = await post('history/purge', input);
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
        {({ versions, remains, otherFiles, plans, snapshots }) => (
          <>
            <p>{t('purge.about', { count: versions })}</p>
            <PurgeRemains remains={remains} />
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
        )}
      </Loaded>
      <Checkbox
        label={t(onlySecrets ? 'purge.keptElsewhere' : 'purge.sure')}
        checked={isSure}
        onChange={() => setSure(!isSure)}
      />
    </Dialog>
  );
}
