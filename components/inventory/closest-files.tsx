import { useTranslations } from 'use-intl';
import { href, useApi, useFileName, useProjectName } from '@/components/client';
import { Card, MarkedExcerpt, TextLink } from '@/components/ui';

const FILES_SHOWN = 8;

/** For words that no file holds together: the files that hold the most telling of them. */
export function ClosestFiles({ q, project }: { q: string; project?: string }) {
  const [t, fileName, projectName] = [useTranslations(), useFileName(), useProjectName()];
  const found = useApi('search', { q, project, limit: FILES_SHOWN }).data;
  if (!found?.isPartial) return null;
  return (
    <Card flush title={t('shell.closestFiles')}>
      <ul className="divide-y">
        {found.results.map(({ path, project, matches: [match] }) => (
          <li key={path} className="px-4 py-2">
            <TextLink href={href('/file', { project, path, line: match?.line })}>{fileName(path, project)}</TextLink>
            <p className="truncate text-muted text-xs">
              {projectName(project)}
              {match && ' · '}
              {match && <MarkedExcerpt {...match} />}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
