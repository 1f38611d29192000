import { CircleCheck, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { href, useApi, useQuery } from '@/components/client';
import { SendDialog } from '@/components/shared/check/send-dialog';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { JobStatus } from '@/components/shared/project/job-status';
import { Bar, ButtonLink, Callout, Card, Empty, Loaded, openDialog, Page, type View } from '@/components/ui';
import { Figures } from './figures';
import { isDoubtful, StepList } from './step-list';
import { StepPane } from './step-pane';
import { type State, useSteps } from './use-steps';

function Steps({ project, steps, decide, whenSent }: { project: string } & ReturnType<typeof useSteps>) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const [skippedBefore] = useState(() => new Set(steps.flatMap(({ id, state }) => (state === 'skipped' ? id : []))));
  const [chosen, setChosen] = useState(get('step'));
  // What is shown while the chosen step is not listed. Another tab's decision must not put another under the next key.
  const [standIn, setStandIn] = useState<string>();
  const setAside = steps.filter(({ id, state }) => state === 'skipped' && skippedBefore.has(id));
  const listed = steps.filter((step) => !setAside.includes(step));
  const open = listed.filter(({ state }) => state === 'open');
  const accepted = listed.filter(({ state }) => state === 'accepted');
  const current =
    steps.find(({ id }) => id === chosen) ?? listed.find(({ id }) => id === standIn) ?? open[0] ?? listed[0];
  if (current && current.id !== chosen && current.id !== standIn) setStandIn(current.id);
  const following = current && [...listed.slice(listed.indexOf(current) + 1), ...listed];
  const next = following?.find((step) => step.state === 'open' && step !== current);
  useApi('tidy/step', next ? { project, id: next.id } : null);

  const choose = (id: string): void => {
    setChosen(id);
    set({ step: id });
  };
  const decideCurrent = (state: State): void => {
    if (current) decide([current], state);
    if (next && state !== 'open') choose(next.id);
  };
  const plain = open.filter((step) => !isDoubtful(step));
  const apply = async (): Promise<void> => {
    await whenSent();
    // Without a number, since a step whose note changes meanwhile drops out of the plan.
    const title = t('tidyView.applyTitle');
    openDialog(
      <PlanDialog title={title} about={t('tidyView.applyAbout')} request={{ kind: 'tidyAccepted', project }} />,
    );
  };
  const decided = listed.length - open.length;
  return (
    <>
      <Figures project={project}>
        {listed.length > 0 && (
          <div className="flex flex-1 flex-wrap items-center justify-end gap-2">
            <div className="min-w-24 sm:mr-2 max-w-44 flex-1 max-sm:max-w-none max-sm:basis-full">
              <p className="mb-1 whitespace-nowrap text-muted text-xs tabular-nums">
                {t('tidyView.progress', { done: decided, total: listed.length })}
              </p>
              <Bar value={decided / listed.length} />
            </div>
            {plain.length > 0 && (
              <WriteButton onClick={() => decide(plain, 'accepted')}>
                {t('tidyView.acceptRest', { count: plain.length })}
              </WriteButton>
            )}
            <WriteButton variant="primary" disabled={accepted.length === 0} onClick={apply}>
              {t('tidyView.apply', { count: accepted.length })}
            </WriteButton>
          </div>
        )}
      </Figures>
      <div className="grid gap-3 max-lg:shrink-0 max-lg:pb-4 lg:min-h-0 lg:flex-1 lg:auto-cols-fr lg:grid-flow-col lg:grid-rows-[100%] lg:has-[nav]:grid-cols-[clamp(14rem,24%,22rem)]">
        {steps.length > 0 && (
          <StepList project={project} steps={listed} setAside={setAside} currentId={current?.id} onChoose={choose} />
        )}
        {current ? (
          <StepPane project={project} view={current} onDecide={decideCurrent} />
        ) : (
          <Card flush>
            <Empty
              icon={CircleCheck}
              title={t('tidyView.none')}
              action={<ButtonLink href={href('/inventory', { project })}>{t('tidyView.chooseRows')}</ButtonLink>}
            >
              {t('tidyView.noneAbout')}
            </Empty>
          </Card>
        )}
      </div>
    </>
  );
}

export function TidyView({ project, views }: { project: string; views: readonly View[] }) {
  const t = useTranslations();
  const board = useSteps(project);
  const job = useApi('jobs', { project }).data?.tidy;
  const hasProposals = board.steps.some(({ source }) => source === 'claude');
  return (
    <Page
      wide
      fill
      title={t('nav.inventory')}
      views={views}
      actions={
        <WriteButton
          icon={Sparkles}
          disabled={job?.running}
          onClick={() => openDialog(<SendDialog project={project} route="tidy/ask" />)}
        >
          {t('tidyView.ask')}
        </WriteButton>
      }
    >
      <JobStatus project={project} kind="tidy" job={job} label={t('ask.waiting')} />
      {job?.result && (hasProposals || job.result.kept === 0) && (
        <p role="status" className="text-muted text-xs">
          {t('tidyView.proposed', { count: job.result.kept })}{' '}
          {job.result.dropped > 0 && t('tidyView.refused', { count: job.result.dropped })}
        </p>
      )}
      {board.query.data?.fault && <Callout tone="danger">{board.query.data.fault}</Callout>}
      <Loaded query={board.query}>{() => <Steps project={project} {...board} />}</Loaded>
    </Page>
  );
}
