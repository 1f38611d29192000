import { clsx } from 'clsx';
import { RotateCw, Trash2 } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { baseName, href, post, useApi, useForm } from '@/components/client';
import { MarkdownView } from '@/components/shared/markdown/markdown-view';
import { WriteButton } from '@/components/shared/plans/write-button';
import { JobStatus } from '@/components/shared/project/job-status';
import { Badge, ButtonLink, Callout, Card, Input, TextLink, Time, useAction } from '@/components/ui';

type Questions = Output<'questions'>;

function SavedQuestion({
  project,
  question: { text, answers },
  memory,
  onAsk,
}: {
  project: string;
  question: Questions['questions'][number];
  memory?: string;
  onAsk?(): void;
}) {
  const t = useTranslations();
  const remove = useAction(() => post('questions/remove', { project, question: text }));
  return (
    <Card
      flush
      title={<span className="wrap-anywhere">{text}</span>}
      actions={
        <>
          <WriteButton small icon={RotateCw} disabled={!onAsk} onClick={onAsk}>
            {t('ask.again')}
          </WriteButton>
          <WriteButton
            small
            variant="quiet"
            icon={Trash2}
            aria-label={t('dialog.remove')}
            onClick={() => remove.run()}
          />
        </>
      }
    >
      <div className={clsx('-mr-px -mb-px grid', answers.length > 1 && 'grid-cols-2')}>
        {answers.map((answer) => (
          <div key={answer.at} className="space-y-2 border-r border-b p-4">
            <p className="flex flex-wrap items-center gap-2 text-muted text-xs">
              <Time exact at={answer.at} />
              <Badge tone={answer.memory === memory ? 'ok' : 'neutral'}>
                {t(answer.memory === memory ? 'ask.currentMemory' : 'ask.earlierMemory')}
              </Badge>
            </p>
            <MarkdownView text={answer.text} />
            <p className="flex flex-wrap gap-x-2 text-muted text-xs leading-6">
              {t(answer.cites.length > 0 ? 'ask.cites' : 'ask.noCites')}
              {answer.cites.map((path) => (
                <TextLink key={path} href={href('/file', { project, path })} className="font-mono">
                  {baseName(path)}
                </TextLink>
              ))}
            </p>
          </div>
        ))}
      </div>
    </Card>
  );
}

export function RecallTest({ project }: { project: string }) {
  const t = useTranslations();
  const job = useApi('jobs', { project }).data?.recall;
  const { questions = [], memory } = useApi('questions', { project }).data ?? {};
  const tokens = useApi('context', { project }).data?.tokens ?? 0;
  const [{ question }, field] = useForm({ question: '' });
  const { run, busy } = useAction((text: string) => post('questions/ask', { project, question: text }));
  const isIdle = !busy && !job?.running;
  return (
    <>
      <Card title={t('ask.recall')}>
        <div className="space-y-3">
          <p className="text-muted">{t('ask.recallAbout')}</p>
          <Callout
            action={
              <ButtonLink small href={href('/layers', { project, view: 'text' })}>
                {t('ask.prepare')}
              </ButtonLink>
            }
          >
            {t('ask.sends', { tokens })}
          </Callout>
          <form
            className="flex gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              void run(question);
            }}
          >
            <Input
              required
              maxLength={2000}
              aria-label={t('ask.question')}
              placeholder={t('ask.example')}
              className="flex-1"
              {...field('question')}
            />
            <WriteButton type="submit" variant="primary" disabled={!isIdle}>
              {t('ask.ask')}
            </WriteButton>
          </form>
          <JobStatus project={project} kind="recall" job={job} label={t('ask.waiting')} />
        </div>
      </Card>
      {questions.map((each) => (
        <SavedQuestion
          key={each.text}
          project={project}
          question={each}
          memory={memory}
          onAsk={isIdle ? () => run(each.text) : undefined}
        />
      ))}
    </>
  );
}
