import {
  BellRing,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  GitCommitHorizontal,
  Inbox,
  Plug,
  ShieldCheck,
} from 'lucide-react';
import { useTranslations } from 'use-intl';
import { type Output, post, useApi, useFacts } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import {
  Badge,
  Callout,
  Card,
  Checkbox,
  FactsList,
  Loaded,
  openDialog,
  PathText,
  Time,
  useAction,
} from '@/components/ui';

type Connection = Output<'connection'>;

/** A hook's run changes no watched file, so the page asks again by itself. */
const REFRESH_MS = 5000;

const LOOKS = {
  on: { tone: 'ok', icon: CircleCheck },
  partial: { tone: 'warn', icon: CircleAlert },
  off: { tone: 'neutral', icon: CircleDashed },
  broken: { tone: 'danger', icon: CircleAlert },
} as const;

const JOBS = [
  ['record', Inbox],
  ['guard', ShieldCheck],
  ['outdated', GitCommitHorizontal],
  ['start', BellRing],
] as const;

function Buttons({ state, needsReconnecting, needsRenewing }: Connection) {
  const t = useTranslations('connect');
  const prepare = useAction(() => post('connection/prepare', {}));
  const connect = (
    <PlanDialog
      title={t('plan.add')}
      confirmLabel={t(needsRenewing ? 'renew' : 'add')}
      request={{ kind: 'connect' }}
      onDone={() => prepare.run()}
    />
  );
  const disconnect = (
    <PlanDialog title={t('plan.remove')} confirmLabel={t('remove')} request={{ kind: 'disconnect' }} />
  );
  return (
    <>
      {state !== 'off' && (
        <WriteButton small onClick={() => openDialog(disconnect)}>
          {t('remove')}
        </WriteButton>
      )}
      {(state === 'off' || needsReconnecting || needsRenewing) && (
        <WriteButton small variant="primary" icon={Plug} onClick={() => openDialog(connect)}>
          {t(state === 'off' ? 'add' : needsRenewing ? 'renew' : 'again')}
        </WriteButton>
      )}
    </>
  );
}

function Hooks(connection: Connection) {
  const t = useTranslations('connect');
  const { state, problems, needsRenewing, path, lastRun } = connection;
  return (
    <Card
      title={t('hooks')}
      about={<Badge {...LOOKS[state]}>{t(`state.${state}`)}</Badge>}
      actions={<Buttons {...connection} />}
    >
      <div className="flex flex-col gap-4">
        {problems.map((problem) => (
          <Callout key={problem} tone={state === 'partial' ? 'warn' : 'danger'}>
            {problem}
          </Callout>
        ))}
        {needsRenewing && <Callout>{t('renewAbout')}</Callout>}
        <FactsList
          rows={[
            [t('lastRun'), lastRun ? <Time key="at" at={lastRun.at} /> : state !== 'off' && t('neverRan')],
            [t('file'), <PathText key="path" path={path} />],
          ]}
        />
        <ul className="grid gap-x-8 gap-y-2.5 border-t pt-4 md:grid-cols-2">
          {JOBS.map(([job, Icon]) => (
            <li key={job} className="flex items-start gap-2.5">
              <Icon className="mt-0.5 text-muted" />
              {t(`does.${job}`)}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}

function Guard({ askFirst }: Connection) {
  const t = useTranslations('connect');
  const { readOnly } = useFacts();
  const choose = useAction((wanted: boolean) => post('connection/choices', { askFirst: wanted }));
  return (
    <Card title={t('guard')}>
      <Checkbox
        label={t('askFirst')}
        hint={t('askFirstHint')}
        checked={askFirst}
        disabled={readOnly}
        onChange={({ target }) => choose.run(target.checked)}
      />
    </Card>
  );
}

export function ConnectionSection() {
  return (
    <Loaded query={useApi('connection', {}, { refreshInterval: REFRESH_MS })}>
      {(connection) => (
        <>
          <Hooks {...connection} />
          <Guard {...connection} />
        </>
      )}
    </Loaded>
  );
}
