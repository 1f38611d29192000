import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useProjects } from '@/components/client';
import { BeforeAfter } from '@/components/shared/plans/plan-preview';
import { Callout, Stat } from '@/components/ui';

/** The project now, and as the accepted steps would leave it. */
export function Figures({ project, children }: { project: string; children: ReactNode }) {
  const t = useTranslations();
  const { data, error } = useApi('tidy/figures', { project });
  const now = useProjects().find(({ path }) => path === project)?.summary;
  const known = now && { ...now, indexLines: now.meter?.lines ?? 0 };
  const labels = { notes: t('tidy.form.notes'), indexLines: t('effect.indexLines'), tokens: t('effect.tokens') };
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-8 gap-y-3 rounded-lg border bg-surface px-4 py-2.5">
        <div
          role="status"
          className="flex flex-wrap gap-x-4 gap-y-1 max-sm:[&_.text-xl]:text-sm sm:gap-x-6 sm:[&>*]:min-w-28"
        >
          {(['notes', 'indexLines', 'tokens'] as const).map((key) => (
            <Stat key={key} label={labels[key]}>
              {data && !error ? (
                <BeforeAfter before={data.before[key]} after={data.after[key]} />
              ) : (
                <span className="font-normal text-muted">{known && t('ui.number', { count: known[key] })} → …</span>
              )}
            </Stat>
          ))}
        </div>
        {children}
      </div>
      {error && <Callout tone="danger">{error.message}</Callout>}
    </>
  );
}
