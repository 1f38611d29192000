import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { ChangedFiles, isMasked } from '@/components/shared/diff/changed-files';
import type { DiffLayout } from '@/components/shared/diff/diff-view';
import { DiffLayoutSwitch } from '@/components/shared/diff/diff-view';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Card, Loaded, openDialog, Pager, useReveal } from '@/components/ui';
import { RestoreSnapshotDialog } from './snapshot-dialogs';

interface SnapshotDiffProps {
  title: string;
  project?: string;
  from: string;
  to?: string;
  actions?: ReactNode;
}

/** A snapshot against a later one, or now. */
export function SnapshotDiff({ title, project, from, to, actions }: SnapshotDiffProps) {
  const t = useTranslations();
  const [offset, setOffset] = useState(0);
  const [layout, setLayout] = useState<DiffLayout>('unified');
  const [reveal, revealButton] = useReveal();
  const query = useApi('snapshots/compare', { from, to, offset, reveal });
  return (
    <Card
      flush
      title={title}
      actions={
        <>
          {query.data?.files.some(({ diff }) => reveal || isMasked(diff)) && revealButton}
          {actions}
          <DiffLayoutSwitch value={layout} onChange={setLayout} />
        </>
      }
    >
      <Loaded query={query}>
        {({ files, page }) => (
          <>
            {page.total === 0 && <p className="px-4 py-3 text-muted">{t('snapshots.same')}</p>}
            <ChangedFiles
              files={files}
              project={project}
              layout={layout}
              actions={({ path, movedFrom = path, change }) =>
                change !== 'added' && (
                  <WriteButton
                    small
                    variant="quiet"
                    icon={RotateCcw}
                    onClick={() => openDialog(<RestoreSnapshotDialog snapshot={from} paths={[movedFrom]} />)}
                  >
                    {t('snapshots.restoreFile')}
                  </WriteButton>
                )
              }
            />
            <Pager page={page} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
