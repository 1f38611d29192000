import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { get } from '@/components/client';
import { filterOf } from '@/components/shared/file/inventory-filter';
import type { Selected } from './inventory-table';

const NONE: Selected = new Map();

/** The chosen rows. Another search or filter drops those that it hides, so that no action takes a file unseen. */
export function useSelection(): [Selected, (files: Selected) => void] {
  const { sort: _sort, order: _order, ...shown } = filterOf(useSearchParams());
  const filter = JSON.stringify(shown);
  const [chosen, setChosen] = useState({ filter, files: NONE });
  useEffect(() => {
    if (chosen.filter === filter || chosen.files.size === 0) return;
    let isCurrent = true;
    const keep = (paths: ReadonlySet<string>): void => {
      if (isCurrent) setChosen({ filter, files: new Map([...chosen.files].filter(([path]) => paths.has(path))) });
    };
    get('inventory/paths', JSON.parse(filter)).then(
      ({ files }) => keep(new Set(files.map(({ path }) => path))),
      () => keep(new Set()),
    );
    return () => {
      isCurrent = false;
    };
  }, [chosen, filter]);
  return [chosen.filter === filter ? chosen.files : NONE, (files) => setChosen({ filter, files })];
}
