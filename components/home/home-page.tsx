'use client';

import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'use-intl';
import type { ProjectView } from '@/components/client';
import { href, useApi, useShortPath } from '@/components/client';
import { Inbox } from '@/components/shared/inbox/inbox';
import { LayerBar } from '@/components/shared/project/layer-bar';
import { LevelCounts } from '@/components/shared/project/level-counts';
import { ReviewStatus } from '@/components/shared/project/review-status';
import { Card, IndexMeter, Link, Loaded, Page, Progress, Stat, TextLink } from '@/components/ui';
import { ReviewQueue } from './review-queue';
import { SyncNotice } from './sync-notice';
import { Welcome } from './welcome';
import { WorstFindings } from './worst-findings';

const ROW =
  'grid grid-cols-2 items-center gap-x-6 gap-y-2 px-4 lg:grid-cols-4 xl:grid-cols-[minmax(0,1.3fr)_9.5rem_8.5rem_minmax(0,1.2fr)_minmax(0,1fr)]';

/** `mostTokens`: what the costliest project loads, which fills its bar. */
function ProjectRow({ project, mostTokens }: { project: ProjectView; mostTokens: number }) {
  const { path, name, stranded, summary, review } = project;
  const t = useTranslations();
  const short = useShortPath();
  return (
    <li className={clsx(ROW, 'relative py-3 hover:bg-canvas')}>
      <div className="col-span-full min-w-0 xl:col-span-1">
        <Link
          data-row
          href={href('/layers', { project: path })}
          className="block truncate font-semibold after:absolute after:inset-0"
        >
          {name}
        </Link>
        <p className={clsx('truncate text-xs', stranded ? 'text-warn' : 'font-mono text-muted')}>
          {stranded ? t(`home.stranded.${stranded.cause}`) : short(path)}
        </p>
      </div>
      {summary && (
        <>
          {summary.meter ? (
            <IndexMeter meter={summary.meter} />
          ) : (
            <span className="text-muted text-xs">{t('home.noIndex')}</span>
          )}
          <div>
            <p className="mb-1 text-muted text-xs tabular-nums">{t('ui.tokens', { count: summary.tokens })}</p>
            <LayerBar parts={summary.layers} rest={mostTokens - summary.tokens} className="h-1.5" />
          </div>
          <Link href={href('/audit', { project: path })} className="relative min-w-0">
            <LevelCounts counts={summary.problems} />
            {summary.worst && summary.level !== 'note' && (
              <span className="mt-0.5 block truncate text-muted text-xs">{t(`rules.${summary.worst}.title`)}</span>
            )}
          </Link>
          <div className="relative">
            {review && !stranded && <ReviewStatus project={path} status={review} />}
            {summary.notes > 1 && (
              <TextLink
                href={href('/inventory', { project: path, view: 'tidy' })}
                className="inline-block text-xs leading-6"
              >
                {t('tidyView.fromHome', { count: summary.notes })}
              </TextLink>
            )}
          </div>
        </>
      )}
    </li>
  );
}

function ProjectRows({ projects }: { projects: readonly ProjectView[] }) {
  const mostTokens = Math.max(...projects.map(({ summary }) => summary?.tokens ?? 0));
  return (
    <ul className="divide-y">
      {projects.map((project) => (
        <ProjectRow key={project.path} project={project} mostTokens={mostTokens} />
      ))}
    </ul>
  );
}

export function HomePage() {
  const t = useTranslations();
  const format = useFormatter();
  return (
    <Page title={t('nav.home')} about={t('home.about')}>
      <Loaded query={useApi('projects', {})}>
        {({ projects, page, scan, totals }) => (
          <>
            {totals.files === 0 && scan.done === scan.total ? (
              <Welcome project={projects.find(({ stranded }) => !stranded)?.path} />
            ) : (
              <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
                {[
                  { label: t('home.files'), count: totals.files, to: '/inventory' },
                  { label: t('home.stale'), count: totals.stale, to: '/inventory?only=stale' },
                  {
                    label: t('home.errors'),
                    count: totals.problems.error,
                    to: '/audit?level=error',
                    tone: 'text-danger',
                  },
                  {
                    label: t('home.warnings'),
                    count: totals.problems.warning,
                    to: '/audit?level=warning',
                    tone: 'text-warn',
                  },
                ].map(({ label, count, to, tone }) => (
                  <Link key={to} href={to} className="rounded-lg border bg-surface px-4 py-3 hover:border-line-strong">
                    <Stat label={label}>
                      <span className={clsx(count > 0 && tone)}>
                        {count === 0 && scan.done < scan.total ? '…' : format.number(count)}
                      </span>
                    </Stat>
                  </Link>
                ))}
              </div>
            )}
            <Progress {...scan} />
            <SyncNotice />
            <Inbox brief />
            <ReviewQueue />
            <Card flush>
              <div aria-hidden className={clsx(ROW, 'border-b py-2 font-medium text-muted text-xs max-xl:hidden')}>
                {[
                  t('home.projectCount', { count: page.total }),
                  t('role.index'),
                  t('home.startup'),
                  t('review.figure.findings'),
                  t('nav.review'),
                ].map((label) => (
                  <span key={label}>{label}</span>
                ))}
              </div>
              <ProjectRows projects={projects} />
            </Card>
            <WorstFindings />
          </>
        )}
      </Loaded>
    </Page>
  );
}
