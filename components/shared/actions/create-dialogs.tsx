import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useFacts, useForm } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Button, Checkbox, Field, Input, Menu, MenuItem, openDialog, Select, Textarea } from '@/components/ui';
import type { NoteType } from '@/lib/document/note-types';
import { NOTE_TYPES } from '@/lib/document/note-types';
import type { InstructionLayer } from '@/lib/edits/steps/instruction-files';
import { PatternsField, patternsIn } from './patterns-field';
export function NewInstructionsDialog({ project, place }: { project: string; place: InstructionLayer }) {
  const t = useTranslations();
  const [{ text }, field] = useForm({ text: '' });
  const [ignore, setIgnore] = useState(true);
  return (
    <PlanDialog
      title={t('action.create', { name: place === 'local' ? 'CLAUDE.local.md' : 'CLAUDE.md' })}
      about={t(`layerAbout.${place}`)}
      confirmLabel={t('dialog.create')}
      request={text.trim() ? { kind: 'createInstructions', project, place, text, ignore } : undefined}
    >
      <Field label={t('dialog.text')}>
        <Textarea rows={5} {...field('text')} />
      </Field>
      {place === 'local' && (
        <Checkbox label={t('dialog.ignore')} checked={ignore} onChange={() => setIgnore(!ignore)} />
      )}
    </PlanDialog>
  );
}

export function NewRuleDialog({ project }: { project: string }) {
  const t = useTranslations();
  const [{ name, scope, patterns, text }, field] = useForm({
    name: '',
    scope: 'project' as 'project' | 'user',
    patterns: '',
    text: '',
  });
  return (
    <PlanDialog
      title={t('dialog.newRule')}
      about={t('layerAbout.rules')}
      confirmLabel={t('dialog.create')}
      request={
        name.trim() && text.trim()
          ? { kind: 'createRule', project, scope, name, text, patterns: patternsIn(patterns) }
          : undefined
      }
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('dialog.fileName')}>
          <Input placeholder="testing.md" {...field('name')} />
        </Field>
        <Field label={t('dialog.appliesTo')}>
          <Select {...field('scope')}>
            <option value="project">{t('dialog.thisProject')}</option>
            <option value="user">{t('shell.allProjects')}</option>
          </Select>
        </Field>
      </div>
      <PatternsField {...field('patterns')} />
      <Field label={t('dialog.text')}>
        <Textarea rows={4} {...field('text')} />
      </Field>
    </PlanDialog>
  );
}

export function NewMemoryDialog({ project }: { project: string }) {
  const t = useTranslations();
  const [values, field] = useForm({ name: '', type: 'project' as NoteType, description: '', text: '' });
  return (
    <PlanDialog
      title={t('dialog.newMemory')}
      about={t('dialog.newMemoryAbout')}
      confirmLabel={t('dialog.create')}
      request={values.name.trim() ? { kind: 'createMemory', project, ...values } : undefined}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('dialog.fileName')}>
          <Input placeholder="release-steps.md" {...field('name')} />
        </Field>
        <Field label={t('ui.type')}>
          <Select {...field('type')}>
            {NOTE_TYPES.map((type) => (
              <option key={type} value={type}>
                {t(`noteType.${type}`)}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <Field label={t('ui.description')} hint={t('dialog.descriptionHint')}>
        <Input {...field('description')} />
      </Field>
      <Field label={t('dialog.text')}>
        <Textarea rows={4} {...field('text')} />
      </Field>
    </PlanDialog>
  );
}

export function NewMenu({ project }: { project: string }) {
  const t = useTranslations();
  if (useFacts().readOnly) return null;
  return (
    <Menu
      trigger={
        <Button small icon={Plus}>
          {t('dialog.new')}
        </Button>
      }
    >
      <MenuItem onSelect={() => openDialog(<NewMemoryDialog project={project} />)}>{t('dialog.newMemory')}</MenuItem>
      <MenuItem onSelect={() => openDialog(<NewRuleDialog project={project} />)}>{t('dialog.newRule')}</MenuItem>
    </Menu>
  );
}
