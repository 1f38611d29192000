import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { type ApiError, type Output, post, reload, useApi, useDebounced } from '@/components/client';
import { aimOf, stepFor, TargetFields } from '@/components/shared/actions/target-fields';
import { Button, Callout, closeDialog, Dialog, Textarea } from '@/components/ui';
import type { StepView } from '@/lib/views/tidy';
import { Wording } from './wording';

type Step = StepView['step'];

interface Editing {
  project: string;
  view: StepView;
}

interface StepDialogProps extends Editing {
  title: string;
  about?: string;
  size?: 'large';
  /** Makes the edited step of the step as it is now. Undefined while the form is not complete. */
  edit?(step: Step): Step;
  extra?: ReactNode;
  children: ReactNode;
}

/** Saves an edit. If the step has changed meanwhile, it says so and keeps the form, and a second Save goes through. */
function StepDialog({ project, view, edit, extra, children, ...dialog }: StepDialogProps) {
  const t = useTranslations();
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);
  const latest = useApi('tidy/steps', { project }).data?.steps.find(({ id }) => id === view.id);
  const save = async (): Promise<void> => {
    const { id, version, step } = (failure?.code === 'tidyView.outdated' && latest) || view;
    if (!edit || busy) return;
    setBusy(true);
    await post('tidy/edit', { project, id, version, step: edit(step) }).then(closeDialog, setFailure);
    await reload();
    setBusy(false);
  };
  return (
    <Dialog
      {...dialog}
      onClose={closeDialog}
      onSaveKey={save}
      footer={
        <>
          {extra}
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button variant="primary" busy={busy} disabled={!edit} onClick={save}>
            {t('tidyView.save')}
          </Button>
        </>
      }
    >
      {failure && <Callout tone="danger">{failure.message}</Callout>}
      {children}
    </Dialog>
  );
}

export function TargetDialog({ places, ...editing }: Editing & { places: Output<'tidy/places'> }) {
  const t = useTranslations();
  const { step } = editing.view;
  const [aim, setAim] = useState(aimOf(places, step));
  const aimed = stepFor(places, step.notes, aim);
  const keepsText = aimed?.action !== 'archive' && aimed?.form === step.form;
  return (
    <StepDialog
      {...editing}
      title={t('tidyView.targetTitle', { count: step.notes.length })}
      edit={aimed && (({ text }) => ({ ...aimed, text: keepsText ? text : undefined }))}
    >
      <TargetFields
        project={editing.project}
        places={places}
        actions={['archive', 'merge', 'promote']}
        notes={step.notes}
        aim={aim}
        onChange={setAim}
      />
      {aimed && !keepsText && step.text !== undefined && <Callout tone="warn">{t('tidyView.textGoes')}</Callout>}
    </StepDialog>
  );
}

export function TextDialog({ written, ...editing }: Editing & { written: string }) {
  const t = useTranslations();
  const { project, view } = editing;
  // Undefined stands for the notes' own words.
  const [text, setText] = useState(view.step.text);
  const checked = useSWR<Output<'tidy/text'>, ApiError>(
    ['tidy/text', view.version, useDebounced(text, 300)],
    ([, , settled]: string[]) => post('tidy/text', { project, step: { ...view.step, text: settled } }),
    { keepPreviousData: true },
  );
  return (
    <StepDialog
      {...editing}
      size="large"
      title={t('tidyView.textTitle')}
      about={t('tidyView.textAbout')}
      edit={text?.trim() === '' ? undefined : (step) => ({ ...step, text })}
      extra={
        text !== undefined && (
          <Button variant="quiet" className="mr-auto" onClick={() => setText(undefined)}>
            {t('tidyView.ownWords')}
          </Button>
        )
      }
    >
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <Textarea
          aria-label={t('dialog.text')}
          spellCheck={false}
          className="h-[55vh] w-full font-mono text-xs! leading-5"
          value={text ?? checked.data?.text ?? written}
          onChange={({ target }) => setText(target.value)}
        />
        <div className="min-w-0 lg:max-h-[55vh] lg:overflow-y-auto">
          {checked.error ? (
            <Callout tone="danger">{checked.error.message}</Callout>
          ) : (
            checked.data && <Wording {...checked.data} />
          )}
        </div>
      </div>
    </StepDialog>
  );
}
