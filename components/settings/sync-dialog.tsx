import { useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { type ApiError, type Output, post, reload } from '@/components/client';
import { ChangeLabel } from '@/components/shared/diff/changed-files';
import { UndoDialog } from '@/components/shared/plans/plan-dialog';
import { PlanPreview } from '@/components/shared/plans/plan-preview';
import {
  Button,
  Callout,
  Card,
  closeDialog,
  Dialog,
  openDialog,
  PathText,
  Segmented,
  Spinner,
  toast,
} from '@/components/ui';
import type { EmptiedAnswer } from '@/lib/sync/accidents';
import { HeldFiles } from './held-files';
import { FilesAtStake, PausedProjects } from './sync-questions';

type Preview = Output<'sync/preview'>;
type Answer = EmptiedAnswer | 'later';

const MAX_LISTED = 200;
const ANSWERS: Answer[] = ['later', 'restore', 'delete'];

function Outgoing({ sent }: Pick<Preview, 'sent'>) {
  const t = useTranslations();
  return (
    <Card flush title={t('sync.outgoing')} about={t('cli.files', { count: sent.length })}>
      <ul className="max-h-64 divide-y overflow-y-auto">
        {sent.slice(0, MAX_LISTED).map((file) => (
          <li key={file.path} className="flex items-center gap-2 px-4 py-1.5">
            <ChangeLabel {...file} />
          </li>
        ))}
        {sent.length > MAX_LISTED && (
          <li className="px-4 py-1.5 text-muted">{t('cli.more', { count: sent.length - MAX_LISTED })}</li>
        )}
      </ul>
    </Card>
  );
}

function Transfers({ plan, sent, received, marks, notes, conflicts, held, paused }: Preview) {
  const t = useTranslations();
  const remarks = [...notes, ...(marks > 0 ? [t('sync.marks', { count: marks })] : [])];
  return (
    <>
      {received.length + sent.length === 0 && <Callout tone="neutral">{t('sync.nothing')}</Callout>}
      {remarks.length > 0 && (
        <Callout>
          {remarks.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Callout>
      )}
      <PausedProjects paused={paused} />
      {conflicts.length > 0 && (
        <Callout tone="warn" title={t('sync.conflicts')}>
          <p>{t('sync.settleAfter')}</p>
          {conflicts.map(({ path, project }) => (
            <PathText key={path} path={path} project={project} />
          ))}
        </Callout>
      )}
      {received.length > 0 && (
        <section className="space-y-2">
          <h3 className="font-semibold">
            {t('sync.incoming', { machines: [...new Set(received.map(({ machine }) => machine))].join(', ') })}
          </h3>
          <PlanPreview plan={plan} />
        </section>
      )}
      {sent.length > 0 && <Outgoing sent={sent} />}
      <HeldFiles held={held} />
    </>
  );
}

/** Fetches, shows what would arrive and leave, and carries out exactly that. */
export function SyncDialog() {
  const t = useTranslations();
  const [given, setGiven] = useState<Record<string, Preview['emptied'][number] & { answer: Answer }>>({});
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);
  const answers = Object.fromEntries(
    Object.entries(given).flatMap(([folder, { answer }]) => (answer === 'later' ? [] : [[folder, answer]])),
  );
  const preview = useSWR<Preview, ApiError>([useId(), answers], () => post('sync/preview', { answers }), {
    keepPreviousData: true,
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  });
  const shown = preview.error ? undefined : preview.data;
  // A folder that has been answered is no longer among the questions, and its choice must stay in view and in place.
  const asked = Object.entries({
    ...Object.fromEntries((shown?.emptied ?? []).map((each) => [each.folder, { ...each, answer: 'later' as Answer }])),
    ...given,
  }).sort(([a], [b]) => a.localeCompare(b));
  const run = async (): Promise<void> => {
    setBusy(true);
    try {
      const {
        received,
        sent,
        plans: [id],
      } = await post('sync/run', { answers, fingerprint: shown?.fingerprint });
      closeDialog();
      const undo = id ? { label: t('dialog.undo'), run: () => openDialog(<UndoDialog id={id} />) } : undefined;
      toast(t('sync.done', { received: received.length, sent: sent.length }), { tone: 'ok', action: undo });
    } catch (error) {
      setFailure(error as ApiError);
      // The answers were about other files, or another tab has given one.
      if ((error as ApiError).code === 'sync.outdated') setGiven({});
      setBusy(false);
      void preview.mutate();
    }
    void reload();
  };
  const error = preview.error ?? failure;
  return (
    <Dialog
      size="medium"
      title={t('sync.title')}
      about={t('sync.previewAbout')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="primary" busy={busy} disabled={!shown || preview.isValidating} onClick={run}>
            {t('sync.apply')}
          </Button>
        </>
      }
    >
      {error && <Callout tone="danger">{error.message}</Callout>}
      {asked.map(([folder, question]) => (
        <Callout key={folder} tone="warn" title={question.text}>
          <div className="mb-2">
            <FilesAtStake {...question} />
          </div>
          <Segmented<Answer>
            label={t('sync.decide')}
            value={question.answer}
            options={ANSWERS.map((value) => ({
              value,
              label: t(
                `sync.answer.${value === 'delete' && question.revived === question.count ? 'deleteAgain' : value}`,
              ),
            }))}
            onChange={(next) => setGiven({ ...given, [folder]: { ...question, answer: next } })}
          />
        </Callout>
      ))}
      {shown ? <Transfers {...shown} /> : !error && <Spinner />}
    </Dialog>
  );
}
