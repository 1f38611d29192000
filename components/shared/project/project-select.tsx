import { useTranslations } from 'use-intl';
import type { ProjectView } from '@/components/client';
import { useApi, useShortPath } from '@/components/client';
import { Select } from '@/components/ui';

interface ProjectSelectProps {
  value: string;
  onChange(project: string): void;
  /** Projects that cannot be chosen. */
  without?(project: ProjectView): boolean;
}

export function ProjectSelect({ value, onChange, without }: ProjectSelectProps) {
  const t = useTranslations();
  const short = useShortPath();
  const projects = useApi('projects', {}).data?.projects ?? [];
  return (
    <Select value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="" disabled>
        {t('shell.choose')}
      </option>
      {projects
        .filter((each) => !without?.(each))
        .map(({ path, name }) => (
          <option key={path} value={path}>
            {name} ({short(path)})
          </option>
        ))}
    </Select>
  );
}
