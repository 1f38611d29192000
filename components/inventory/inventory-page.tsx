'use client';

import { Archive, Download } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useTranslations } from 'use-intl';
import { href, useProject, useQuery } from '@/components/client';
import { ArchiveDialog } from '@/components/shared/actions/file-dialogs';
import { exportInventory } from '@/components/shared/file/inventory-filter';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ProjectChoice } from '@/components/shared/project/for-project';
import { Button, openDialog, Page, useAction } from '@/components/ui';
import { LinksView } from './links-view';
import { MakeStep } from './make-step';
import { TableView } from './table-view';
import { useSelection } from './use-selection';

// It renders Markdown, which the table need not wait for.
const TidyView = dynamic(() => import('./tidy/tidy-view').then((view) => view.TidyView));

export function InventoryPage() {
  const t = useTranslations();
  const [project, view] = [useProject(), useQuery().oneOf('view', ['links', 'tidy'])];
  const [selected, setSelected] = useSelection();
  const exportCsv = useAction(exportInventory);
  const deselect = (): void => setSelected(new Map());
  const archive = (): void =>
    openDialog(
      <ArchiveDialog files={[...selected].map(([path, owner]) => ({ path, project: owner }))} onDone={deselect} />,
    );
  const views = [
    { href: href('/inventory', { project }), label: t('inventory.table'), isCurrent: !view },
    { href: href('/inventory', { project, view: 'links' }), label: t('links.title'), isCurrent: view === 'links' },
    { href: href('/inventory', { project, view: 'tidy' }), label: t('tidyView.name'), isCurrent: view === 'tidy' },
  ];
  if (view === 'tidy' && project) return <TidyView project={project} views={views} />;
  if (view) {
    return (
      <Page
        wide
        fill={project !== undefined}
        title={t('nav.inventory')}
        views={views}
        about={view === 'links' && t('links.about')}
      >
        {project ? <LinksView project={project} /> : <ProjectChoice />}
      </Page>
    );
  }
  return (
    <Page
      wide
      fill
      title={t('nav.inventory')}
      views={views}
      about={t('inventory.about')}
      actions={
        <>
          {selected.size > 0 && (
            <>
              <Button variant="quiet" onClick={deselect}>
                {t('inventory.deselect')}
              </Button>
              <MakeStep selected={selected} onDone={deselect} />
              <WriteButton variant="primary" icon={Archive} onClick={archive}>
                {t('inventory.archiveSelected', { count: selected.size })}
              </WriteButton>
            </>
          )}
          <Button icon={Download} busy={exportCsv.busy} onClick={() => exportCsv.run()}>
            {t('inventory.export')}
          </Button>
        </>
      }
    >
      <TableView selected={selected} onSelect={setSelected} />
    </Page>
  );
}
