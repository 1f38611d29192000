import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { href, useProject } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { ProjectSelect } from '@/components/shared/project/project-select';
import { Field } from '@/components/ui';

interface MergeFolderProps {
  project: string;
  likely?: string;
  /** The clones or forks that match equally. None of them is chosen for people. */
  candidates?: readonly string[];
}

export function MergeFolderDialog({ project, likely = '', candidates }: MergeFolderProps) {
  const t = useTranslations();
  const [router, current] = [useRouter(), useProject()];
  const [into, setInto] = useState(likely);
  return (
    <PlanDialog
      title={t('offer.merge-folder')}
      about={t('fix.mergeFolderAbout')}
      request={into ? { kind: 'mergeStranded', project, into } : undefined}
      onDone={() => current === project && router.replace(href('/layers', { project: into }))}
    >
      <Field label={t('dialog.into')} hint={candidates && t('identity.candidates', { paths: candidates.join(', ') })}>
        <ProjectSelect value={into} onChange={setInto} without={({ stranded }) => stranded !== undefined} />
      </Field>
    </PlanDialog>
  );
}

export function SeparateDialog({ projects }: { projects: string[] }) {
  const t = useTranslations();
  const [project, setProject] = useState('');
  return (
    <PlanDialog title={t('offer.separate')} request={project ? { kind: 'separateMemory', project } : undefined}>
      <Field label={t('fix.separateWhich')}>
        <ProjectSelect value={project} onChange={setProject} without={({ path }) => !projects.includes(path)} />
      </Field>
    </PlanDialog>
  );
}
