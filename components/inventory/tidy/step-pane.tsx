import { Check, FolderInput, Pencil, Sparkles, X } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslations } from 'use-intl';
import { post, useApi, useFacts, useFileName, useShortcuts } from '@/components/client';
import { AddNote } from '@/components/shared/actions/target-fields';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Badge, BreakableName, Callout, Code, IconButton, Kbd, openDialog, Spinner, useAction } from '@/components/ui';
import { withNotes } from '@/lib/tidy/choices/with-notes';
import type { StepView } from '@/lib/views/tidy';
import { TargetDialog, TextDialog } from './step-dialogs';
import { useStepName } from './step-names';
import { type Evidence, NoteText, Sheet, SideBySide } from './step-texts';
import type { State } from './use-steps';
import { Wording } from './wording';

interface PaneProps {
  project: string;
  view: StepView;
}

/** A button that a letter presses too, once however long it is held. Without `run`, it is disabled. */
function KeyButton({
  letter,
  run,
  children,
  ...look
}: ComponentProps<typeof WriteButton> & { letter: string; run?(): void }) {
  const { readOnly } = useFacts();
  useShortcuts({ [`Key${letter}`]: (event) => !readOnly && !event.repeat && run?.() });
  return (
    <WriteButton aria-keyshortcuts={letter} disabled={!run} onClick={run} className="max-sm:[&_svg]:hidden" {...look}>
      {children}
      <span aria-hidden className="flex max-sm:hidden">
        <Kbd>{letter}</Kbd>
      </span>
    </WriteButton>
  );
}

function StepBody({ project, view, evidence }: PaneProps & { evidence: Evidence }) {
  const t = useTranslations();
  const [nameOf, { readOnly }] = [useFileName(), useFacts()];
  const { id, version, step } = view;
  const { result, remarks = [], problem = view.problem } = evidence;
  const places = useApi('tidy/places', { project }).data;
  const edit = useAction((edited: StepView['step']) => post('tidy/edit', { project, id, version, step: edited }));
  const takeOut = (path: string) => {
    const rest = withNotes(
      step,
      step.notes.filter((each) => each !== path),
    );
    const label = t('tidy.form.takeOut', { name: nameOf(path, project) });
    return rest && !readOnly && <IconButton small icon={X} label={label} onClick={() => edit.run(rest)} />;
  };
  return (
    <>
      {problem && <Callout tone="danger">{problem}</Callout>}
      {view.isChanged && view.state === 'open' && <Callout tone="warn">{t('tidyView.changed')}</Callout>}
      {result && (step.text !== undefined || result.dropped.length > 0) && <Wording {...result} />}
      <SideBySide project={project} {...evidence} actionFor={takeOut} />
      {places && !readOnly && (
        <AddNote
          places={places}
          notes={step.notes}
          onAdd={(path) => edit.run({ ...step, notes: [...step.notes, path] })}
        />
      )}
      {result && (
        <Sheet label={t('tidyView.result')} title={t('tidyView.result')} className="border-accent/40">
          <NoteText {...result.shown} />
        </Sheet>
      )}
      {remarks.map((remark) => (
        <Callout key={remark}>{remark}</Callout>
      ))}
    </>
  );
}

/** One step, with all that it takes to decide on it. */
export function StepPane({ project, view, onDecide }: PaneProps & { onDecide(state: State): void }) {
  const t = useTranslations();
  const { id, version, state, source, step, why, isEdited } = view;
  const name = useStepName(project)(step);
  const places = useApi('tidy/places', { project }).data;
  const { data, error } = useApi('tidy/step', { project, id });
  const evidence = data?.evidence;
  const result = evidence?.version === version ? evidence.result : undefined;
  const written = result?.text ?? step.text;
  const toggle = (wanted: State) => () => onDecide(state === wanted ? 'open' : wanted);
  return (
    <section
      aria-labelledby="step"
      className="flex min-h-0 min-w-0 flex-col overflow-clip rounded-lg border bg-surface"
    >
      <div className="flex flex-wrap items-start gap-x-6 gap-y-2.5 border-b px-4 py-3">
        <div aria-live="polite" className="min-w-0 flex-1 basis-full 2xl:basis-96">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h2 id="step" className="wrap-anywhere min-w-0 font-semibold text-base">
              <BreakableName name={t('tidyView.stepTitle', { action: step.action, count: step.notes.length, name })} />
            </h2>
            {source !== 'suggested' && (
              <Badge tone="accent" icon={source === 'claude' ? Sparkles : undefined}>
                {t(`tidyView.source.${source}`)}
              </Badge>
            )}
            {isEdited && source !== 'own' && <Badge>{t('tidyView.edited')}</Badge>}
            {state !== 'open' && (
              <Badge tone={state === 'accepted' ? 'ok' : 'neutral'}>{t(`tidyView.state.${state}`)}</Badge>
            )}
          </div>
          <p className="wrap-anywhere mt-0.5 text-muted empty:hidden">{why}</p>
          <p className="mt-1 flex flex-wrap gap-1 empty:hidden">
            {[...new Set(step.paths)].map((pattern) => (
              <Code key={pattern}>{pattern}</Code>
            ))}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden max-2xl:order-first max-2xl:basis-full">
          <KeyButton
            letter="Y"
            icon={Check}
            variant={state === 'accepted' ? 'plain' : 'primary'}
            run={evidence?.problem && state !== 'accepted' ? undefined : toggle('accepted')}
          >
            {t(state === 'accepted' ? 'tidyView.untick' : 'tidyView.accept')}
          </KeyButton>
          <KeyButton letter="S" run={toggle('skipped')}>
            {t(state === 'skipped' ? 'tidyView.bringBack' : 'tidyView.skip')}
          </KeyButton>
          <KeyButton
            letter="T"
            variant="quiet"
            icon={FolderInput}
            run={places && (() => openDialog(<TargetDialog {...{ project, view, places }} />))}
          >
            {t('tidyView.target')}
          </KeyButton>
          {step.action !== 'archive' && (
            <KeyButton
              letter="E"
              variant="quiet"
              icon={Pencil}
              run={written === undefined ? undefined : () => openDialog(<TextDialog {...{ project, view, written }} />)}
            >
              {t('tidyView.editText')}
            </KeyButton>
          )}
        </div>
      </div>
      <div key={id} className="relative min-h-0 space-y-3 overflow-y-auto p-4">
        {evidence ? (
          <StepBody {...{ project, view, evidence }} />
        ) : error ? (
          <Callout tone="danger">{error.message}</Callout>
        ) : (
          <Spinner />
        )}
      </div>
    </section>
  );
}
