import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { DiffCount, DiffView } from '@/components/shared/diff/diff-view';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Badge, Checkbox, Fold, Loaded, Segmented } from '@/components/ui';
import type { PlanRequest } from '@/lib/http/plan-jobs';
import type { ComparisonView } from '@/lib/views/folder-comparison';

const CHOICES = ['compare', 'copy', 'use'] as const;
const TONES = { index: 'info', differing: 'info', missing: 'ok', onlyLive: 'neutral' } as const;

function Differences({ files, counts }: ComparisonView) {
  const t = useTranslations();
  return (
    <>
      <p className="text-muted">{t('copies.counts', counts)}</p>
      <div className="divide-y overflow-clip rounded-lg border empty:hidden">
        {files.map(({ state, name, diff }) => (
          <Fold
            key={name}
            summary={
              <>
                <Badge tone={TONES[state]}>{t(`copies.state.${state}`)}</Badge>
                <span className="mr-auto truncate font-mono text-xs">{name}</span>
                {diff && <DiffCount diff={diff} />}
              </>
            }
          >
            {diff ? <DiffView diff={diff} /> : <p className="px-4 py-3 text-muted">{t('ui.noDiff')}</p>}
          </Fold>
        ))}
      </div>
    </>
  );
}

/** Shows how a committed memory folder differs from the live one, and copies it in or puts it to use. */
export function CommittedFolderDialog({ project, folder }: { project: string; folder: string }) {
  const t = useTranslations();
  const query = useApi('repository-memory', { project, folder });
  const [choice, setChoice] = useState<(typeof CHOICES)[number]>('compare');
  const [take, setTake] = useState<string[]>([]);
  const [bringAlong, setBringAlong] = useState(false);
  const requests: Record<typeof choice, PlanRequest | undefined> = {
    compare: undefined,
    copy: { kind: 'copyFromRepository', project, folder, take },
    use: { kind: 'useRepositoryMemory', project, folder, bringAlong },
  };
  return (
    <PlanDialog
      size="large"
      title={t('rules.memory-in-repository.title')}
      about={t(`copies.about.${choice}`)}
      request={requests[choice]}
    >
      <div className="flex">
        <Segmented<typeof choice>
          label={t('offer.compare-folder')}
          value={choice}
          options={CHOICES.map((value) => ({ value, label: t(`copies.choice.${value}`) }))}
          onChange={setChoice}
        />
      </div>
      <Loaded query={query}>
        {(view) => (
          <>
            {choice === 'compare' && <Differences {...view} />}
            {choice === 'use' && view.counts.onlyLive > 0 && (
              <Checkbox
                label={t('copies.bringAlong', { count: view.counts.onlyLive })}
                checked={bringAlong}
                onChange={() => setBringAlong(!bringAlong)}
              />
            )}
            {choice === 'copy' &&
              view.files
                .filter(({ state }) => state === 'differing')
                .map(({ name }) => (
                  <Checkbox
                    key={name}
                    label={t('copies.take', { name })}
                    checked={take.includes(name)}
                    onChange={({ target }) =>
                      setTake(target.checked ? [...take, name] : take.filter((each) => each !== name))
                    }
                  />
                ))}
          </>
        )}
      </Loaded>
    </PlanDialog>
  );
}
