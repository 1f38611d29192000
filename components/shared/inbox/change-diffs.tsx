import { Check, Undo2 } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, type Output } from '@/components/client';
import { ChangeLabel } from '@/components/shared/diff/changed-files';
import { DiffView } from '@/components/shared/diff/diff-view';
import { WriteButton } from '@/components/shared/plans/write-button';
import type { Verdicts } from './use-verdicts';

type Details = Output<'inbox/change'>;

interface ChangeDiffsProps extends Pick<Details, 'parts' | 'moreParts'> {
  project?: string;
  verdicts: Verdicts;
  isReady: boolean;
}

const NOTE = 'px-3 py-2 text-muted text-xs';

/** A change's files, hunk by hunk. Where it has several hunks, each can be decided alone. */
export function ChangeDiffs({ parts, moreParts, project, verdicts, isReady }: ChangeDiffsProps) {
  const t = useTranslations();
  const isDivisible = parts.flatMap(({ hunks }) => hunks).length > 1;
  return (
    <div className="divide-y overflow-clip rounded-md border bg-surface">
      {parts.map(({ id, path, kind, purged, hunks, moreHunks }) => (
        <div key={id} className="divide-y">
          <div className="flex items-center gap-2 bg-canvas px-3 py-1.5">
            <ChangeLabel change={kind} path={path} project={project} />
          </div>
          {hunks.map(({ id: hunk, diff }) => (
            <div key={hunk} data-hunk className="flex items-start max-sm:flex-col max-sm:items-stretch">
              <div className="min-w-0 flex-1">
                {diff.lines.length > 0 ? (
                  <DiffView diff={diff} />
                ) : (
                  <p className={NOTE}>{t(purged ? 'history.purged' : 'inbox.noLines')}</p>
                )}
              </div>
              {isDivisible && (
                <div className="flex justify-end p-1 empty:hidden">
                  {[
                    { icon: Check, label: t('inbox.keepHunk'), run: () => verdicts.keep([hunk]) },
                    { icon: Undo2, label: t('inbox.rejectHunk'), run: () => verdicts.reject(hunk, baseName(path)) },
                  ].map(({ icon, label, run }) => (
                    <WriteButton
                      key={label}
                      small
                      variant="quiet"
                      icon={icon}
                      title={label}
                      aria-label={label}
                      disabled={!isReady}
                      onClick={run}
                    />
                  ))}
                </div>
              )}
            </div>
          ))}
          {moreHunks > 0 && <p className={NOTE}>{t('ui.andMore', { count: moreHunks })}</p>}
        </div>
      ))}
      {moreParts > 0 && <p className={NOTE}>{t('ui.andMore', { count: moreParts })}</p>}
    </div>
  );
}
