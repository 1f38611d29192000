import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useForm } from '@/components/client';
import type { Applied } from '@/components/shared/plans/plan-dialog';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { ProjectSelect } from '@/components/shared/project/project-select';
import { Field, Input } from '@/components/ui';

export interface FileTarget {
  project: string;
  path: string;
  onDone?(applied: Applied): void;
}

export function RenameDialog({ project, path, onDone, name: old }: FileTarget & { name: string }) {
  const t = useTranslations();
  const [{ name }, field] = useForm({ name: old });
  return (
    <PlanDialog
      title={t('dialog.rename')}
      about={t('dialog.renameAbout')}
      confirmLabel={t('dialog.rename')}
      request={name.trim() && name !== old ? { kind: 'rename', project, path, name } : undefined}
      onDone={onDone}
    >
      <Field label={t('dialog.fileName')}>
        <Input {...field('name')} />
      </Field>
    </PlanDialog>
  );
}

export function ArchiveDialog({
  files,
  onDone,
}: { files: { project?: string; path: string }[] } & Pick<FileTarget, 'onDone'>) {
  const t = useTranslations();
  return (
    <PlanDialog
      title={t('action.archive', { count: files.length, name: baseName(files[0]?.path ?? '') })}
      about={t('dialog.archiveAbout')}
      confirmLabel={t('dialog.archive')}
      request={{ kind: 'archive', files }}
      onDone={onDone}
    />
  );
}

export function UnarchiveDialog({ project, path, onDone }: Omit<FileTarget, 'project'> & { project?: string }) {
  const t = useTranslations();
  return (
    <PlanDialog
      title={t('action.unarchive', { name: baseName(path) })}
      confirmLabel={t('dialog.unarchive')}
      request={{ kind: 'unarchive', project, path }}
      onDone={onDone}
    />
  );
}

export function RemoveDialog({ project, path, onDone }: FileTarget) {
  const t = useTranslations();
  return (
    <PlanDialog
      danger
      title={t('action.remove', { name: baseName(path) })}
      confirmLabel={t('dialog.remove')}
      request={{ kind: 'remove', project, path }}
      onDone={onDone}
    />
  );
}

export function MoveDialog({ project, path, onDone }: FileTarget) {
  const t = useTranslations();
  const [into, setInto] = useState('');
  return (
    <PlanDialog
      title={t('dialog.move')}
      request={into ? { kind: 'move', project, path, into } : undefined}
      onDone={onDone}
    >
      <Field label={t('dialog.into')}>
        <ProjectSelect
          value={into}
          onChange={setInto}
          without={(each) => each.path === project || each.stranded !== undefined}
        />
      </Field>
    </PlanDialog>
  );
}
