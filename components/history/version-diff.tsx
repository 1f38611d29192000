import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi } from '@/components/client';
import { isMasked } from '@/components/shared/diff/changed-files';
import { DiffView } from '@/components/shared/diff/diff-view';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Loaded, Segmented, useReveal } from '@/components/ui';
export function RestoreDialog({ files }: { files: { path: string; hash: string }[] }) {
  const t = useTranslations();
  return (
    <PlanDialog
      title={t('plan.restoreFiles', { count: files.length, name: baseName(files[0]?.path ?? '') })}
      confirmLabel={t('timeline.restore')}
      request={{ kind: 'restoreVersions', files }}
    />
  );
}

/** Takes back one change to a file, and keeps the edits that came after it. */
export function TakeBackDialog(version: { path: string; at: number; hash?: string }) {
  const t = useTranslations();
  return (
    <PlanDialog
      title={t('inbox.takeBackTitle', { name: baseName(version.path) })}
      confirmLabel={t('inbox.takeBack')}
      request={{ kind: 'takeBack', ...version }}
    />
  );
}

/** What a change did to a file, or how that version differs from now. */
export function VersionDiff({ path, before, after }: { path: string; before?: string; after?: string }) {
  const t = useTranslations();
  const [side, setSide] = useState('change');
  const [reveal, revealButton] = useReveal();
  const sides = side === 'now' ? { from: after ?? before ?? 'none' } : { from: before ?? 'none', to: after ?? 'none' };
  const query = useApi('history/diff', { path, reveal, ...sides });
  return (
    <>
      <div className="flex items-center justify-between gap-2 border-b px-3 py-1.5">
        <Segmented
          label={t('file.view')}
          value={side}
          onChange={setSide}
          options={[
            { value: 'change', label: t('timeline.thisChange') },
            { value: 'now', label: t('timeline.againstNow') },
          ]}
        />
        {(reveal || isMasked(query.data)) && revealButton}
      </div>
      <Loaded query={query}>{(diff) => <DiffView diff={diff} />}</Loaded>
    </>
  );
}
