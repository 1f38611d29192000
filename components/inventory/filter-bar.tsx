import { X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { useQuery } from '@/components/client';
import { FILTER_TYPES } from '@/components/shared/file/inventory-filter';
import { Button, Select } from '@/components/ui';
import { ONLY_KINDS, SORT_KEYS } from '@/lib/inventory/columns';
import { LAYERS, STATUSES } from '@/lib/loader/types';
import { SearchBox } from './search-box';

interface FilterProps<T> {
  name: string;
  label: string;
  values: readonly T[];
  labelOf(value: T): string;
}

function FilterSelect<T extends string>({ name, label, values, labelOf }: FilterProps<T>) {
  const { oneOf, set } = useQuery();
  const chosen = oneOf(name, values);
  return (
    <Select
      aria-label={label}
      value={chosen ?? ''}
      data-chosen={chosen}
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

export function FilterBar() {
  const t = useTranslations();
  const { get, oneOf, set } = useQuery();
  const folder = get('folder');
  return (
    <search className="flex flex-wrap gap-2">
      <SearchBox label={t('inventory.search')} className="flex-1 basis-40" />
      {folder && (
        <Button icon={X} title={folder} onClick={() => set({ folder: undefined })}>
          {t('inventory.inFolder')}
        </Button>
      )}
      <FilterSelect
        name="only"
        label={t('inventory.anyFile')}
        values={ONLY_KINDS}
        labelOf={(value) => t(`inventory.only.${value}`)}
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
        values={FILTER_TYPES}
        labelOf={(value) => t(`noteType.${value}`)}
      />
      <FilterSelect
        name="status"
        label={t('inventory.anyStatus')}
        values={STATUSES.filter((status) => status !== 'absent')}
        labelOf={(value) => t(`status.${value}`)}
      />
      <Select
        aria-label={t('inventory.order')}
        value={oneOf('sort', SORT_KEYS) ?? 'staleness'}
        onChange={(event) => set({ sort: event.target.value, order: undefined })}
      >
        {SORT_KEYS.map((key) => (
          <option key={key} value={key}>
            {t('inventory.by', { column: t(`inventory.columns.${key}`) })}
          </option>
        ))}
      </Select>
    </search>
  );
}
