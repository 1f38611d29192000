import type { KeyboardEvent, ReactNode } from 'react';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { type ApiError, post, reload, useDebounced } from '@/components/client';
import { isMasked } from '@/components/shared/diff/changed-files';
import { Button, Callout, closeDialog, Dialog, openDialog, Spinner, toast, useReveal } from '@/components/ui';
import type { PlanRequest } from '@/lib/http/plan-jobs';
import { costsAnything } from '@/lib/views/costs';
import type { PlanView } from '@/lib/views/plan';
import { PlanPreview } from './plan-preview';
export type Applied = Output<'plan/apply'>;

const RETRY_MS = 1500;

interface PlanDialogProps {
  title: string;
  about?: ReactNode;
  /** Undefined while the form is not complete. */
  request: PlanRequest | undefined;
  confirmLabel?: string;
  danger?: boolean;
  size?: 'medium' | 'large';
  /** A way out of a refusal, shown beside it. */
  remedy?(error: ApiError): ReactNode;
  onDone?(applied: Applied): void;
  /** The form. */
  children?: ReactNode;
}

/** Returns a function that says a plan was applied, and offers to undo it. */
export function useAnnounce(): (applied: Pick<Applied, 'id' | 'title'> & Partial<Applied>) => void {
  const t = useTranslations();
  return ({ id, title, warnings = [] }) =>
    toast(
      [t('dialog.done', { title }), ...warnings].map((line) => <p key={line}>{line}</p>),
      {
        tone: warnings.length > 0 ? 'danger' : 'ok',
        action: { label: t('dialog.undo'), run: () => openDialog(<UndoDialog id={id} />) },
      },
    );
}

/** Shows a plan's diff and effect as its form changes, and applies exactly the plan that was shown. */
export function PlanDialog({
  title,
  about,
  request,
  confirmLabel,
  danger,
  size = 'medium',
  remedy,
  onDone,
  children,
}: PlanDialogProps) {
  const t = useTranslations();
  const announce = useAnnounce();
  const [reveal, revealButton] = useReveal();
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);
  const wanted = request && JSON.stringify({ request, reveal });
  const settled = useDebounced(wanted, 200);
  const opening = useId();
  const preview = useSWR<PlanView, ApiError>(
    settled ? [opening, settled] : null,
    ([, body]: string[]) => post('plan/preview', JSON.parse(body ?? '')),
    {
      keepPreviousData: true,
      // A refusal stands. No answer at all means that the server is away, and may come back.
      shouldRetryOnError: (error) => error.status === undefined,
      onErrorRetry: (_error, _key, _config, ask) => setTimeout(ask, RETRY_MS),
      onSuccess: () => setFailure((old) => (old?.status === undefined ? undefined : old)),
    },
  );
  const plan = request && !preview.error ? preview.data : undefined;
  const isCurrent = wanted === settled && !preview.isValidating;
  const apply = async (): Promise<void> => {
    if (!request || !plan) return;
    setBusy(true);
    try {
      const applied = await post('plan/apply', { request, fingerprint: plan.fingerprint });
      closeDialog();
      announce(applied);
      onDone?.(applied);
      void reload();
    } catch (error) {
      setFailure(error as ApiError);
      setBusy(false);
      void preview.mutate();
    }
  };
  const canApply = isCurrent && Boolean(plan?.files.length);
  // Enter often comes before the preview. It then waits for it, and applies only a plan that loses nothing.
  const [enteredFor, setEnteredFor] = useState<string>();
  const applyEntered = useEffectEvent(() => {
    setEnteredFor(undefined);
    if (enteredFor === wanted && canApply && plan && !(plan.effect && costsAnything(plan.effect))) void apply();
  });
  useEffect(() => {
    if (enteredFor && isCurrent) applyEntered();
  }, [enteredFor, isCurrent]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const inField = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (event.key !== 'Enter' || !inField || event.nativeEvent.isComposing || event.defaultPrevented || busy) return;
    event.preventDefault();
    if (canApply) void apply();
    else setEnteredFor(wanted);
  };
  const error = (request && preview.error) || failure;
  return (
    <Dialog
      size={size}
      title={title}
      about={about}
      onClose={closeDialog}
      footer={
        <>
          {plan?.files.some(({ diff }) => reveal || isMasked(diff)) && <span className="mr-auto">{revealButton}</span>}
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant={danger ? 'danger' : 'primary'} busy={busy} disabled={!canApply} onClick={apply}>
            {confirmLabel ?? t('dialog.apply')}
          </Button>
        </>
      }
    >
      <fieldset onKeyDown={onKeyDown} className="min-w-0 space-y-4 empty:hidden">
        {children}
      </fieldset>
      {error && (
        <Callout tone="danger" action={remedy?.(error)}>
          {error.message}
        </Callout>
      )}
      {plan ? <PlanPreview plan={plan} /> : request && !error && <Spinner />}
    </Dialog>
  );
}

export function UndoDialog({ id }: { id: string }) {
  const t = useTranslations();
  const [overwrite, setOverwrite] = useState(false);
  return (
    <PlanDialog
      title={t('dialog.undoTitle')}
      request={{ kind: 'undo', id, overwrite }}
      confirmLabel={t('dialog.undo')}
      danger={overwrite}
      remedy={({ code }) =>
        code === 'plan.changedSince' && (
          <Button small onClick={() => setOverwrite(true)}>
            {t('dialog.overwrite')}
          </Button>
        )
      }
    />
  );
}
