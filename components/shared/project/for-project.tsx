import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { href, useApi, useProject } from '@/components/client';
import { Card, Link, Loaded, Page, PathText } from '@/components/ui';
/** Renders a page for the project in the address, or asks for one. */
export function ForProject({ page: Shown }: { page: (props: { project: string }) => ReactNode }) {
  const t = useTranslations();
  const [project, pathname] = [useProject(), usePathname()];
  const query = useApi('projects', project ? null : {});
  if (project) return <Shown project={project} />;
  return (
    <Page title={t('shell.choose')}>
      <Loaded query={query}>
        {({ projects }) => (
          <Card flush className="divide-y">
            {projects.map(({ path }) => (
              <Link
                key={path}
                data-row
                href={href(pathname, { project: path })}
                className="block px-4 py-2.5 hover:bg-canvas"
              >
                <PathText path={path} />
              </Link>
            ))}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
