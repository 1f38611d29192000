import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useProjectName } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Checkbox, Field, Select } from '@/components/ui';

interface Copy {
  project: string;
  path: string;
}

/** Lifts a preference that several projects keep into the user layer. People choose its wording, and which copies go. */
export function LiftDialog({ files }: { files: readonly Copy[] }) {
  const t = useTranslations();
  const projectName = useProjectName();
  const [source, setSource] = useState(files[0]?.path);
  const [staying, setStaying] = useState<readonly string[]>([]);
  const nameOf = ({ project, path }: Copy): string => `${projectName(project)} · ${baseName(path)}`;
  const others = files.filter(({ path }) => path !== source);
  const group = [
    ...files.filter(({ path }) => path === source),
    ...others.filter(({ path }) => !staying.includes(path)),
  ];
  return (
    <PlanDialog title={t('offer.lift')} about={t('copies.liftAbout')} request={{ kind: 'liftNotes', groups: [group] }}>
      <Field label={t('copies.wordingOf')}>
        <Select value={source} onChange={({ target }) => setSource(target.value)}>
          {files.map((file) => (
            <option key={file.path} value={file.path}>
              {nameOf(file)}
            </option>
          ))}
        </Select>
      </Field>
      <div className="grid max-h-40 gap-1.5 overflow-y-auto sm:grid-cols-2">
        {others.map((file) => (
          <Checkbox
            key={file.path}
            label={t('copies.archiveCopy', { name: nameOf(file) })}
            checked={!staying.includes(file.path)}
            onChange={({ target }) =>
              setStaying(target.checked ? staying.filter((path) => path !== file.path) : [...staying, file.path])
            }
          />
        ))}
      </div>
    </PlanDialog>
  );
}
