'use client';

import { Archive, ArchiveRestore, Download, SearchX } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { download, useApi, useDebounced, useProject, useQuery, useShortcuts } from '@/components/client';
import { ArchiveDialog, UnarchiveDialog } from '@/components/shared/actions/file-dialogs';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Coverage } from '@/components/shared/project/coverage';
import {
  Button,
  Card,
  Empty,
  Input,
  Loaded,
  openDialog,
  Page,
  PathText,
  Progress,
  Select,
  useAction,
} from '@/components/ui';
import { NOTE_TYPES } from '@/lib/document/note';
import { SORT_KEYS } from '@/lib/inventory/columns';
import { LAYERS, STATUSES } from '@/lib/loader/types';
import type { Selected } from './inventory-table';
import { InventoryTable, ROWS_A_REQUEST } from './inventory-table';

const ONLY = ['stale', 'check', 'old', 'findings', 'unreached', 'archived'] as const;
const TYPES = [...NOTE_TYPES, 'untyped'] as const;

interface FilterProps<T> {
  name: string;
  label: string;
  values: readonly T[];
  labelOf(value: T): string;
}

function FilterSelect<T extends string>({ name, label, values, labelOf }: FilterProps<T>) {
  const { oneOf, set } = useQuery();
  return (
    <Select
      aria-label={label}
      value={oneOf(name, values) ?? ''}
      onChange={(event) => set({ [name]: event.target.value })}
    >
      <option value="">{label}</option>
      {values.map((value) => (
        <option key={value} value={value}>
          {labelOf(value)}
        </option>
      ))}
    </Select>
  );
}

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

export function InventoryPage() {
  const t = useTranslations();
  const [project, { get, oneOf, set }] = [useProject(), useQuery()];
  const search = useRef<HTMLInputElement>(null);
  const [selected, setSelected] = useState<Selected>(new Map());
  const filter = {
    project,
    q: useDebounced(get('q')),
    layer: oneOf('layer', LAYERS),
    type: oneOf('type', TYPES),
    status: oneOf('status', STATUSES),
    only: oneOf('only', ONLY),
    sort: oneOf('sort', SORT_KEYS),
    order: oneOf('order', ['asc', 'desc']),
  };
  const query = useApi(
    'inventory',
    { ...filter, partial: true, offset: 0, limit: ROWS_A_REQUEST },
    { keepPreviousData: true },
  );
  const exportCsv = useAction(() => download('inventory', { ...filter, format: 'csv' }));
  useShortcuts({ Slash: () => search.current?.focus() });
  const archive = (): void =>
    openDialog(
      <ArchiveDialog
        files={[...selected].map(([path, owner]) => ({ path, project: owner }))}
        onDone={() => setSelected(new Map())}
      />,
    );
  return (
    <Page
      wide
      fill
      title={t('nav.inventory')}
      about={t('inventory.about')}
      actions={
        <>
          {selected.size > 0 && (
            <Button variant="quiet" onClick={() => setSelected(new Map())}>
              {t('inventory.deselect')}
            </Button>
          )}
          {selected.size > 0 && (
            <WriteButton variant="primary" icon={Archive} onClick={archive}>
              {t('inventory.archiveSelected', { count: selected.size })}
            </WriteButton>
          )}
          <Button icon={Download} busy={exportCsv.busy} onClick={() => exportCsv.run()}>
            {t('inventory.export')}
          </Button>
        </>
      }
    >
      <search className="flex flex-wrap gap-2">
        <Input
          ref={search}
          type="search"
          maxLength={500}
          aria-label={t('inventory.search')}
          placeholder={t('inventory.search')}
          defaultValue={get('q')}
          onChange={(event) => set({ q: event.target.value })}
          className="flex-1 basis-52"
        />
        <FilterSelect
          name="layer"
          label={t('inventory.anyLayer')}
          values={LAYERS}
          labelOf={(value) => t(`layer.${value}`)}
        />
        <FilterSelect
          name="type"
          label={t('inventory.anyType')}
          values={TYPES}
          labelOf={(value) => t(`noteType.${value}`)}
        />
        <FilterSelect
          name="status"
          label={t('inventory.anyStatus')}
          values={STATUSES.filter((status) => status !== 'absent')}
          labelOf={(value) => t(`status.${value}`)}
        />
        <FilterSelect
          name="only"
          label={t('inventory.anyFile')}
          values={ONLY}
          labelOf={(value) => t(`inventory.only.${value}`)}
        />
      </search>
      {filter.only === 'archived' && <ArchivedInstructions />}
      <Loaded query={query}>
        {(first) => (
          <>
            {first.page.total > 0 ? (
              <InventoryTable filter={filter} first={first} selected={selected} onSelect={setSelected} />
            ) : (
              <Card flush>
                <Empty icon={SearchX} title={t(first.unfiltered > 0 ? 'ui.nothingMatches' : 'home.emptyTitle')}>
                  {first.unfiltered > 0 && t('inventory.loosen')}
                </Empty>
              </Card>
            )}
            <div className="-mt-2 flex flex-wrap justify-between gap-x-6 text-muted text-xs">
              <span role="status">{t('inventory.count', { count: first.page.total, total: first.unfiltered })}</span>
              <Progress {...first.scan} />
              <Coverage period={first.transcripts.period} progress={first.transcripts} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
