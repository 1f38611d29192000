import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { href, useApi, useProject } from '@/components/client';
import { Card, Link, Loaded, Page, PathText } from '@/components/ui';

/** Every project, as a link to the present address for that project. */
export function ProjectChoice() {
  const t = useTranslations();
  const [pathname, params] = [usePathname(), useSearchParams()];
  return (
    <Loaded query={useApi('projects', {})}>
      {({ projects }) => (
        <Card flush title={t('shell.choose')}>
          <div className="divide-y">
            {projects.map(({ path, name }) => (
              <Link
                key={path}
                data-row
                href={href(pathname, { ...Object.fromEntries(params), project: path })}
                className="flex gap-3 px-4 py-2 hover:bg-canvas"
              >
                <span className="shrink-0 font-medium">{name}</span>
                <PathText path={path} className="text-muted" />
              </Link>
            ))}
          </div>
        </Card>
      )}
    </Loaded>
  );
}

/** Renders a page for the project in the address, or asks for one. */
export function ForProject({ page: Shown }: { page: (props: { project: string }) => ReactNode }) {
  const t = useTranslations();
  const project = useProject();
  if (project) return <Shown project={project} />;
  return (
    <Page title={t('shell.projects')}>
      <ProjectChoice />
    </Page>
  );
}
