import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, type Output, useApi, useForm } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Checkbox, Field, IconButton, Input, Select } from '@/components/ui';
import type { FileTarget } from './file-dialogs';
import { PatternsField, patternsIn } from './patterns-field';

type Places = Output<'tidy/places'>;

/** The choices of a target that take a new name. Any other is a file's path, or the place of a `CLAUDE` file. */
const NEW = ['note', 'rule', 'skill'];

function targetOf({ own, notes, rules, skills }: Places, first: string, choice: string, typed: string): string {
  const name = typed.trim().replace(/\.md$/i, '');
  if (NEW.includes(choice) && !name) return '';
  if (choice === 'note') return `${notes.find(({ path }) => path === first)?.folder}/${name}.md`;
  if (choice === 'rule') return `${rules}/${name}.md`;
  if (choice === 'skill') return `${skills}/${name}/SKILL.md`;
  return own.find(({ place }) => place === choice)?.path ?? choice;
}

function NotesField({
  chosen,
  all,
  onChange,
}: {
  chosen: string[];
  all: Places['notes'];
  onChange(notes: string[]): void;
}) {
  const t = useTranslations();
  const folder = all.find(({ path }) => path === chosen[0])?.folder;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium text-muted text-xs">{t('tidy.form.notes')}</legend>
      <div className="flex flex-wrap items-center gap-1.5">
        {chosen.map((path, at) => (
          <span
            key={path}
            className="inline-flex h-8 min-w-0 items-center gap-1 rounded-md border bg-sunken pl-2.5 text-sm"
          >
            <span className={at === 0 ? 'truncate pr-2.5' : 'truncate'}>{baseName(path)}</span>
            {at > 0 && (
              <IconButton
                icon={X}
                label={t('tidy.form.takeOut', { name: baseName(path) })}
                onClick={() => onChange(chosen.filter((each) => each !== path))}
              />
            )}
          </span>
        ))}
        <Select aria-label={t('tidy.form.add')} value="" onChange={({ target }) => onChange([...chosen, target.value])}>
          <option value="">{t('tidy.form.add')}</option>
          {all
            .filter((note) => note.folder === folder && !chosen.includes(note.path))
            .map(({ path, name }) => (
              <option key={path} value={path}>
                {name}
              </option>
            ))}
        </Select>
      </div>
    </fieldset>
  );
}

/** Merges or promotes a note, together with any others of its folder. */
export function JoinDialog({ action, project, path, onDone }: FileTarget & { action: 'merge' | 'promote' }) {
  const t = useTranslations();
  const isMerge = action === 'merge';
  const places = useApi('tidy/places', { project }).data;
  const [notes, setNotes] = useState([path]);
  const [isLine, setIsLine] = useState(false);
  const [{ into, name, patterns }, field] = useForm({
    into: isMerge ? path : 'project',
    name: isMerge
      ? ''
      : baseName(path)
          .replace(/^(?:user|feedback|project|reference)_|\.md$/g, '')
          .replaceAll('_', '-'),
    patterns: '',
  });
  const choice = isMerge && into !== 'note' && !notes.includes(into) ? path : into;
  const to = places && targetOf(places, path, choice, name);
  const step = {
    action,
    notes,
    to,
    paths: choice === 'rule' ? patternsIn(patterns) : [],
    form: isLine ? ('line' as const) : undefined,
  };
  const shown = (file: string): string => (file.startsWith(project) ? file.slice(project.length + 1) : file);
  const choices = isMerge
    ? [...notes.map((each) => [each, baseName(each)]), ['note', t('tidy.form.newNote')]]
    : [
        ...(['project', 'local', 'user', 'rule', 'skill'] as const).map((each) => [
          each,
          t(`dialog.promoteTo.${each}`),
        ]),
        ...(places?.others ?? []).map((each) => [each.path, shown(each.path)]),
      ];
  return (
    <PlanDialog
      title={isMerge ? t('tidy.form.merge') : t('tidy.title', { action, count: notes.length, name: baseName(path) })}
      about={t(isMerge ? 'tidy.form.mergeAbout' : 'dialog.promoteAbout')}
      confirmLabel={t(isMerge ? 'tidy.form.mergeLabel' : 'dialog.promote')}
      request={to && (!isMerge || notes.length > 1) ? { kind: 'tidy', project, steps: [step] } : undefined}
      onDone={onDone}
    >
      <NotesField chosen={notes} all={places?.notes ?? []} onChange={setNotes} />
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('dialog.into')}>
          <Select {...field('into')} value={choice}>
            {choices.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        {NEW.includes(choice) && (
          <Field label={t('ui.name')}>
            <Input {...field('name')} />
          </Field>
        )}
      </div>
      {choice === 'rule' && <PatternsField {...field('patterns')} />}
      <Checkbox
        label={t('tidy.form.line')}
        hint={t('tidy.form.lineHint')}
        checked={isLine}
        onChange={({ target }) => setIsLine(target.checked)}
      />
    </PlanDialog>
  );
}
