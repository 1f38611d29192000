import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { type Output, post, useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { MergeFolderDialog } from '@/components/shared/repairs/folder-dialogs';
import {
  Badge,
  Button,
  Card,
  closeDialog,
  Dialog,
  Field,
  Input,
  Loaded,
  openDialog,
  PathText,
  useAction,
} from '@/components/ui';

type Clone = Output<'identity'>['clones'][number];

function PairDialog({ project }: { project: string }) {
  const t = useTranslations();
  const [name, setName] = useState('');
  const pair = useAction(() => post('identity/pair', { project, name }).then(closeDialog));
  return (
    <Dialog
      title={t('identity.pair')}
      about={t('identity.pairAbout')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="primary" busy={pair.busy} disabled={name.trim() === ''} onClick={() => pair.run()}>
            {t('identity.pairButton')}
          </Button>
        </>
      }
    >
      <Field label={t('identity.name')}>
        <Input value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}

function PlaceRow({ project, place, isClone }: { project: string; place: Clone; isClone: boolean }) {
  const t = useTranslations();
  const action = t(isClone ? 'identity.copyNotes' : 'identity.bringOver');
  const dialog = isClone ? (
    <PlanDialog title={action} request={{ kind: 'copyFromClone', project: place.path, into: project }} />
  ) : (
    <MergeFolderDialog project={place.path} likely={project} />
  );
  return (
    <li className="flex items-center gap-3 pt-2">
      <Badge>{t(isClone ? 'identity.clone' : 'identity.leftBehind')}</Badge>
      <PathText path={place.path} className="mr-auto" />
      <span className="shrink-0 text-muted text-xs">{t('cli.files', { count: place.files })}</span>
      <WriteButton small disabled={place.files === 0} onClick={() => openDialog(dialog)}>
        {action}
      </WriteButton>
    </li>
  );
}

/** What a project is known by, and where else on this machine its memory lies. */
export function IdentityCard({ project }: { project: string }) {
  const t = useTranslations();
  const unpair = useAction(() => post('identity/pair', { project }));
  return (
    <Loaded query={useApi('identity', { project })}>
      {({ identity, clones, leftBehind }) => (
        <Card
          title={t('identity.title')}
          actions={
            identity?.by === 'pairing' ? (
              <WriteButton small busy={unpair.busy} onClick={() => unpair.run()}>
                {t('identity.unpair')}
              </WriteButton>
            ) : (
              <WriteButton small onClick={() => openDialog(<PairDialog project={project} />)}>
                {t('identity.pair')}
              </WriteButton>
            )
          }
        >
          {identity && (
            <p className="wrap-anywhere mb-1 flex flex-wrap items-center gap-3 font-semibold">
              {identity.label}
              <Badge>{t(`identity.by.${identity.by}`)}</Badge>
            </p>
          )}
          <p className="text-muted">{t(identity ? 'identity.about' : 'identity.none')}</p>
          <ul className="mt-3 space-y-2 divide-y border-t empty:hidden">
            {[...leftBehind, ...clones].map((place) => (
              <PlaceRow key={place.path} project={project} place={place} isClone={clones.includes(place)} />
            ))}
          </ul>
        </Card>
      )}
    </Loaded>
  );
}
