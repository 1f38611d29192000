import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { IconButton } from '@/components/ui';
import type { FileTarget } from './file-dialogs';
import { AddNote, type Aim, nameFor, stepFor, TargetFields } from './target-fields';

/** Merges or promotes a note, together with any others of its folder. */
export function JoinDialog({ action, project, path, onDone }: FileTarget & { action: 'merge' | 'promote' }) {
  const t = useTranslations();
  const isMerge = action === 'merge';
  const places = useApi('tidy/places', { project }).data;
  const [notes, setNotes] = useState([path]);
  const [aim, setAim] = useState<Aim>({
    into: isMerge ? path : 'project',
    name: isMerge ? '' : nameFor(path),
    patterns: '',
    isLine: false,
  });
  const takeOut = (note: string): void => {
    setNotes(notes.filter((each) => each !== note));
    if (aim.into === note) setAim({ ...aim, into: path });
  };
  const step = places && stepFor(places, notes, aim);
  return (
    <PlanDialog
      title={isMerge ? t('tidy.form.merge') : t('tidy.title', { action, count: notes.length, name: baseName(path) })}
      about={t(isMerge ? 'tidy.form.mergeAbout' : 'dialog.promoteAbout')}
      confirmLabel={t(isMerge ? 'tidy.form.mergeLabel' : 'dialog.promote')}
      request={step && (!isMerge || notes.length > 1) ? { kind: 'tidy', project, steps: [step] } : undefined}
      onDone={onDone}
    >
      <fieldset className="min-w-0">
        <legend className="mb-1 font-medium text-muted text-xs">{t('tidy.form.notes')}</legend>
        <div className="flex flex-wrap items-center gap-1.5">
          {notes.map((note, at) => (
            <span
              key={note}
              className="inline-flex h-8 min-w-0 items-center gap-1 rounded-md border bg-sunken pl-2.5 text-sm"
            >
              <span className={at === 0 ? 'truncate pr-2.5' : 'truncate'}>{baseName(note)}</span>
              {at > 0 && (
                <IconButton
                  icon={X}
                  label={t('tidy.form.takeOut', { name: baseName(note) })}
                  onClick={() => takeOut(note)}
                />
              )}
            </span>
          ))}
          <AddNote places={places} notes={notes} onAdd={(note) => setNotes([...notes, note])} />
        </div>
      </fieldset>
      {places && <TargetFields {...{ project, places, notes, aim }} actions={[action]} onChange={setAim} />}
    </PlanDialog>
  );
}
