import { RefreshCw } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import { type ApiError, href, type Output, post, reload, useApi, useFacts } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import {
  Callout,
  Card,
  Checkbox,
  FactsList,
  Field,
  Input,
  Loaded,
  openDialog,
  TextLink,
  Time,
  useAction,
} from '@/components/ui';
import { SyncDialog } from './sync-dialog';
import { SyncPending } from './sync-pending';
import { SyncProjects } from './sync-projects';

type Sync = Output<'sync'>;

function RemoteForm() {
  const t = useTranslations();
  const [remote, setRemote] = useState('');
  const [state, setState] = useState<{ busy?: boolean; failure?: ApiError }>({});
  const isPublic = state.failure?.code === 'sync.publicRemote';
  const submit = async (event: SyntheticEvent, mayBePublic = false): Promise<void> => {
    event.preventDefault();
    setState({ busy: true });
    try {
      await post('sync/remote', { remote, public: mayBePublic });
      await reload();
    } catch (error) {
      setState({ failure: error as ApiError });
    }
  };
  return (
    <Card title={t('sync.title')} about={t('sync.noNetwork')}>
      <form onSubmit={submit} className="flex max-w-2xl flex-col items-start gap-3">
        <Field label={t('sync.remote')} hint={t('sync.remoteHint')} className="w-full">
          <Input
            placeholder="git@example.com:me/memory.git"
            value={remote}
            onChange={({ target }) => {
              setRemote(target.value);
              setState({});
            }}
          />
        </Field>
        {state.failure && (
          <Callout
            tone="danger"
            action={
              isPublic && (
                <WriteButton small onClick={(event) => submit(event, true)}>
                  {t('sync.usePublic')}
                </WriteButton>
              )
            }
          >
            {state.failure.message}
          </Callout>
        )}
        <WriteButton type="submit" variant="primary" busy={state.busy} disabled={remote.trim() === ''}>
          {t('sync.setRemote')}
        </WriteButton>
      </form>
    </Card>
  );
}

function Status({ remote, last, failure }: Sync) {
  const t = useTranslations();
  const forget = useAction(() => post('sync/remote', {}));
  const lastRun = last.at && (
    <span>
      <Time at={last.at} /> · {t('sync.done', { received: last.received, sent: last.sent })}
    </span>
  );
  return (
    <Card
      title={t('sync.title')}
      actions={
        <>
          <WriteButton small variant="quiet" busy={forget.busy} onClick={() => forget.run()}>
            {t('sync.forget')}
          </WriteButton>
          <WriteButton small variant="primary" icon={RefreshCw} onClick={() => openDialog(<SyncDialog />)}>
            {t('sync.now')}
          </WriteButton>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        {failure && (
          <Callout tone="danger" title={t('sync.lastFailure')}>
            {failure.text}
          </Callout>
        )}
        <FactsList
          rows={[
            [
              t('sync.remote'),
              <span key="remote" className="wrap-anywhere font-mono text-xs">
                {remote}
              </span>,
            ],
            [t('sync.lastRun'), lastRun || t('sync.never')],
          ]}
        />
        {last.notes.length > 0 && (
          <Callout>
            {last.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Callout>
        )}
      </div>
    </Card>
  );
}

function ThisMachine({ machine, automatic }: Sync) {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const isConnected = useApi('connection', {}).data?.state !== 'off';
  const choose = useAction((choices: { machine?: string; automatic?: boolean }) => post('sync/choices', choices));
  return (
    <Card title={t('sync.machine')}>
      <div className="grid items-start gap-x-8 gap-y-4 md:grid-cols-2">
        <Field label={t('identity.name')} hint={t('sync.machineHint')}>
          <Input
            key={machine}
            defaultValue={machine}
            disabled={readOnly}
            onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && event.currentTarget.blur()}
            onBlur={({ target }) => {
              if (target.value.trim() === '') target.value = machine;
              else if (target.value !== machine) void choose.run({ machine: target.value });
            }}
          />
        </Field>
        <div className="space-y-1 md:pt-6">
          <Checkbox
            label={t('sync.automatic')}
            hint={t('sync.automaticHint')}
            checked={automatic}
            disabled={readOnly}
            onChange={({ target }) => choose.run({ automatic: target.checked })}
          />
          {automatic && !isConnected && (
            <p className="pl-6 text-xs">
              <TextLink href={href('/settings', { section: 'connection' })}>{t('sync.needsConnection')}</TextLink>
            </p>
          )}
        </div>
      </div>
    </Card>
  );
}

export function SyncSection() {
  return (
    <Loaded query={useApi('sync', {})}>
      {(sync) => (
        <>
          {sync.remote ? <Status {...sync} /> : <RemoteForm />}
          <SyncPending {...sync.last} />
          <ThisMachine {...sync} />
          <SyncProjects {...sync} />
        </>
      )}
    </Loaded>
  );
}
