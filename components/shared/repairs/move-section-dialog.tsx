import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useForm } from '@/components/client';
import type { FileTarget } from '@/components/shared/actions/file-dialogs';
import { PatternsField, patternsIn } from '@/components/shared/actions/patterns-field';
import { plainHeading } from '@/components/shared/markdown/plain-heading';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Field, Input, Select } from '@/components/ui';

/** `line` is the heading of the section that is chosen at first. */
export function MoveSectionDialog({ project, path, line: first }: FileTarget & { line?: number }) {
  const t = useTranslations();
  const sections = useApi('repairs/sections', { project, path }).data?.sections ?? [];
  const [{ name, patterns }, field] = useForm({ name: '', patterns: '' });
  const [chosen, setChosen] = useState<(typeof sections)[number]>();
  const opening = sections.find((each) => each.line === first);
  if (!chosen && opening) setChosen(opening);
  // An edit from outside moves the lines, so the section is followed by its title. Among namesakes, people choose again.
  const namesakes = sections.filter(({ title }) => title === chosen?.title);
  const line = (namesakes.length === 1 ? namesakes[0] : namesakes.find((each) => each.line === chosen?.line))?.line;
  return (
    <PlanDialog
      title={t('offer.move-section')}
      request={
        line && name.trim() && patterns.trim()
          ? { kind: 'moveSection', project, path, line, name, patterns: patternsIn(patterns) }
          : undefined
      }
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('fix.section')}>
          <Select
            value={line ?? ''}
            onChange={({ target }) => setChosen(sections.find((each) => each.line === Number(target.value)))}
          >
            <option value="" disabled>
              {t('fix.chooseSection')}
            </option>
            {sections.map((each) => (
              <option key={each.line} value={each.line}>
                {plainHeading(each.title)} ({t('ui.lines', { count: each.count })})
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t('dialog.fileName')}>
          <Input placeholder="api.md" {...field('name')} />
        </Field>
      </div>
      <PatternsField {...field('patterns')} />
    </PlanDialog>
  );
}
