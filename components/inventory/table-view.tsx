import { ArchiveRestore, SearchX } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { useApi, useDebounced } from '@/components/client';
import { UnarchiveDialog } from '@/components/shared/actions/file-dialogs';
import { filterOf } from '@/components/shared/file/inventory-filter';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Coverage } from '@/components/shared/project/coverage';
import { Card, Empty, Loaded, openDialog, PathText, Progress } from '@/components/ui';
import { ClosestFiles } from './closest-files';
import { FilterBar } from './filter-bar';
import { InventoryTable, ROWS_A_REQUEST, type Selection } from './inventory-table';

function ArchivedInstructions() {
  const t = useTranslations();
  const files = useApi('shelved', {}).data?.files ?? [];
  if (files.length === 0) return null;
  return (
    <Card flush title={t('inventory.shelved')} className="shrink-0">
      <ul className="max-h-40 divide-y overflow-y-auto">
        {files.map(({ path, formerPath }) => (
          <li key={path} className="flex items-center justify-between gap-3 px-4 py-1.5">
            <PathText path={formerPath} />
            <WriteButton small icon={ArchiveRestore} onClick={() => openDialog(<UnarchiveDialog path={path} />)}>
              {t('dialog.unarchive')}
            </WriteButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function TableView(selection: Selection) {
  const t = useTranslations();
  const asked = filterOf(useSearchParams());
  const filter = { ...asked, q: useDebounced(asked.q) };
  const query = useApi(
    'inventory',
    { ...filter, partial: true, offset: 0, limit: ROWS_A_REQUEST },
    { keepPreviousData: true },
  );
  return (
    <>
      <FilterBar />
      {filter.only === 'archived' && <ArchivedInstructions />}
      <Loaded query={query}>
        {(first) => (
          <>
            {first.page.total > 0 ? (
              <InventoryTable filter={filter} first={first} {...selection} />
            ) : (
              <Card flush>
                <Empty icon={SearchX} title={t(first.unfiltered > 0 ? 'ui.nothingMatches' : 'home.emptyTitle')}>
                  {first.unfiltered > 0 && t('inventory.loosen')}
                </Empty>
              </Card>
            )}
            {first.page.total === 0 && filter.q?.trim() && <ClosestFiles q={filter.q} project={filter.project} />}
            <div className="-mt-1 flex flex-wrap justify-between gap-x-6 text-muted text-xs">
              <span role="status">{t('inventory.count', { count: first.page.total, total: first.unfiltered })}</span>
              <Progress {...first.scan} />
              <Coverage period={first.transcripts.period} progress={first.transcripts} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
