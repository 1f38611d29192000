import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useForm } from '@/components/client';
import type { FileTarget } from '@/components/shared/actions/file-dialogs';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Checkbox, Field, Input, Textarea } from '@/components/ui';
import type { Location } from '@/lib/audit/types';

/** Corrects one `statement`, or else all that the file's open findings doubt. */
export function CorrectDialog({ project, path, statement, onDone }: FileTarget & { statement?: Location }) {
  const t = useTranslations();
  const file = useApi('file', { project, path }).data;
  const [values, field] = useForm({ text: suggested, description: '' });
  const [unticked, setUnticked] = useState<readonly number[]>([]);
  const doubted = file?.findings.filter((each) => each.path === path && each.offers.includes('correct')) ?? [];
  const statements = [...new Map((statement ? [statement] : doubted).map(({ line, quote }) => [line, quote]))];
  const lines = statements.map(([at]) => at).filter((at) => !unticked.includes(at));
  return (
    <PlanDialog
      title={t('offer.correct')}
      about={t('fix.correctAbout')}
      request={values.text.trim() ? { kind: 'correct', project, path, lines, ...values } : undefined}
      onDone={onDone}
    >
      <Field label={t('fix.holdsNow')}>
        <Textarea {...field('text')} />
      </Field>
      {statements.map(([at, quote]) => (
        <Checkbox
          key={at}
          label={t('fix.outdated', { line: at })}
          hint={quote}
          checked={lines.includes(at)}
          onChange={() => setUnticked(lines.includes(at) ? [...unticked, at] : unticked.filter((each) => each !== at))}
        />
      ))}
      {file?.role === 'topic' && (
        <Field label={t('fix.newDescription')}>
          <Input placeholder={file.fields?.description} {...field('description')} />
        </Field>
      )}
    </PlanDialog>
  );
}
