import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useForm } from '@/components/client';
import type { FileTarget } from '@/components/shared/actions/file-dialogs';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Checkbox, Field, Input, Textarea } from '@/components/ui';
import type { FindingView } from '@/lib/views/open-finding';

/** Corrects one `statement`, or else all that the file's open findings doubt. */
export function CorrectDialog({ project, path, statement, onDone }: FileTarget & { statement?: FindingView }) {
  const t = useTranslations();
  const file = useApi('file', { project, path }).data;
  const [{ description }, field] = useForm({ description: '' });
  const [typed, setTyped] = useState<string>();
  const [unticked, setUnticked] = useState<readonly number[]>([]);
  const doubted = file?.findings.filter((each) => each.path === path && each.offers.includes('correct')) ?? [];
  const findings = statement ? [statement] : doubted;
  const statements = [...new Map(findings.map(({ line, quote }) => [line, quote]))];
  const lines = statements.map(([at]) => at).filter((at) => !unticked.includes(at));
  // A model's suggestions for the ticked lines stand in the field until the user types.
  const suggested = findings.map(({ line, data }) => lines.includes(line) && 'correction' in data && data.correction);
  const text = typed ?? suggested.filter(Boolean).join('\n\n');
  return (
    <PlanDialog
      title={t('offer.correct')}
      about={t('fix.correctAbout')}
      request={text.trim() ? { kind: 'correct', project, path, lines, text, description } : undefined}
      onDone={onDone}
    >
      <Field label={t('fix.holdsNow')}>
        <Textarea value={text} onChange={({ target }) => setTyped(target.value)} />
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
