// The fields that say where a step's notes go.

import { useTranslations } from 'use-intl';
import { baseName, type Output, useShortPath } from '@/components/client';
import { Checkbox, Field, Input, Select } from '@/components/ui';
import { splitType } from '@/lib/document/note-types';
import type { Step } from '@/lib/edits/tidying/format';
import { PatternsField, patternsIn } from './patterns-field';

type Destinations = Output<'tidy/places'>;

export interface Aim {
  /** `archive`, one of `NEW`, the place of a `CLAUDE` file, or a file's path. */
  into: string;
  name: string;
  patterns: string;
  isLine: boolean;
}

/** The choices that take a new name. */
const NEW = ['note', 'rule', 'skill'];

const folderOf = ({ notes }: Destinations, note?: string): string =>
  notes.find(({ path }) => path === note)?.folder ?? '';

/** A name for a rule or a skill that is made of a note. */
export const nameFor = (note: string): string =>
  splitType(baseName(note).replace(/\.md$/, '')).rest.replaceAll('_', '-');

/** The fields' values for a step. */
export function aimOf(places: Destinations, { action, notes, to = '', paths = [], form }: Step): Aim {
  const bases = { note: folderOf(places, notes[0]), rule: places.rules, skill: places.skills };
  const isThere = notes.includes(to) || places.others.some(({ path }) => path === to);
  const [kind, base] = Object.entries(bases).find(([, folder]) => !isThere && to.startsWith(folder)) ?? [];
  return {
    into: action === 'archive' ? action : (places.own.find(({ path }) => path === to)?.place ?? kind ?? to),
    name: base ? to.slice(base.length + 1).replace(/(?:[\\/]SKILL)?\.md$/, '') : nameFor(notes[0] ?? ''),
    patterns: paths.join('\n'),
    isLine: form === 'line',
  };
}

/** The step that the fields describe, or nothing while they are not complete. */
export function stepFor(
  places: Destinations,
  notes: string[],
  { into, name: typed, patterns, isLine }: Aim,
): Step | undefined {
  if (into === 'archive') return { action: into, notes };
  const name = typed.trim().replace(/\.md$/i, '');
  if (NEW.includes(into) && !name) return undefined;
  const named: Record<string, string> = {
    note: `${folderOf(places, notes[0])}/${name}.md`,
    rule: `${places.rules}/${name}.md`,
    skill: `${places.skills}/${name}/SKILL.md`,
  };
  return {
    action: into === 'note' || notes.includes(into) ? 'merge' : 'promote',
    notes,
    to: named[into] ?? places.own.find(({ place }) => place === into)?.path ?? into,
    paths: into === 'rule' ? patternsIn(patterns) : undefined,
    form: isLine ? 'line' : undefined,
  };
}

interface TargetFieldsProps {
  project: string;
  places: Destinations;
  actions: readonly Step['action'][];
  notes: readonly string[];
  aim: Aim;
  onChange(aim: Aim): void;
}

export function TargetFields({ project, places, actions, notes, aim, onChange }: TargetFieldsProps) {
  const t = useTranslations();
  const short = useShortPath(project);
  const field = (key: Exclude<keyof Aim, 'isLine'>) => ({
    value: aim[key],
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...aim, [key]: target.value }),
  });
  const choices = {
    archive: [['archive', t('tidyView.intoArchive')]],
    merge: [...notes.map((path) => [path, baseName(path)]), ['note', t('tidy.form.newNote')]],
    promote: [
      ...[...places.own.map(({ place }) => place), ...(['rule', 'skill'] as const)].map((each) => [
        each,
        t(`dialog.promoteTo.${each}`),
      ]),
      ...places.others.map(({ path }) => [path, short(path)]),
    ],
  };
  if (!actions.some((action) => choices[action].some(([value]) => value === aim.into)))
    choices.promote.push([aim.into, short(aim.into)]);
  return (
    <>
      <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        <Field label={t('dialog.into')}>
          <Select {...field('into')}>
            {actions.map((action) => (
              <optgroup key={action} label={t(`tidyView.action.${action}`)}>
                {choices[action].map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ))}
          </Select>
        </Field>
        {NEW.includes(aim.into) && (
          <Field label={t('ui.name')}>
            <Input {...field('name')} />
          </Field>
        )}
      </div>
      {aim.into === 'rule' && <PatternsField {...field('patterns')} />}
      {aim.into !== 'archive' && (
        <Checkbox
          label={t('tidy.form.line')}
          hint={t('tidy.form.lineHint')}
          checked={aim.isLine}
          onChange={({ target }) => onChange({ ...aim, isLine: target.checked })}
        />
      )}
    </>
  );
}

/** A choice among the other notes of the same folder. */
export function AddNote({
  places,
  notes,
  onAdd,
}: {
  /** Until they arrive the list is empty, but there to take a dialog's focus. */
  places?: Destinations;
  notes: readonly string[];
  onAdd(path: string): void;
}) {
  const t = useTranslations();
  const own = places && folderOf(places, notes[0]);
  return (
    <Select
      aria-label={t('tidy.form.add')}
      value=""
      onChange={({ target }) => {
        onAdd(target.value);
        // On a page, the next letter would choose another note in place of pressing a button.
        if (!target.closest('[role=dialog]')) target.blur();
      }}
    >
      <option value="">{t('tidy.form.add')}</option>
      {places?.notes
        .filter(({ folder, path }) => folder === own && !notes.includes(path))
        .map(({ path, name }) => (
          <option key={path} value={path}>
            {name}
          </option>
        ))}
    </Select>
  );
}
