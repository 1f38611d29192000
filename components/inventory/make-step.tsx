import { BrushCleaning } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { href, post, reload, useProject } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { useAction } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';
import type { Selected } from './inventory-table';

/** Makes a step of the selected rows, one for each project, and opens the first in the Tidy view. */
export function MakeStep({ selected, onDone }: { selected: Selected; onDone(): void }) {
  const t = useTranslations();
  const [router, shown] = [useRouter(), useProject()];
  const make = useAction(async () => {
    const made = [];
    for (const [project, paths] of groupBy([...selected.keys()], (path) => shown ?? selected.get(path) ?? ''))
      made.push({ project, step: (await post('tidy/add', { project, paths })).id });
    await reload();
    onDone();
    router.push(href('/inventory', { view: 'tidy', ...made[0] }));
  });
  return (
    <WriteButton icon={BrushCleaning} busy={make.busy} onClick={() => make.run()}>
      {t('tidyView.makeStep')}
    </WriteButton>
  );
}
