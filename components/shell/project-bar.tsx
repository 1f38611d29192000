import { FolderMinus, RefreshCw } from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import { useTranslations } from 'use-intl';
import type { ProjectView } from '@/components/client';
import { href, post, useKeptStart, useProjectName, useShortcuts, useShortPath } from '@/components/client';
import { NewMenu } from '@/components/shared/actions/create-dialogs';
import { WaitingCount } from '@/components/shared/inbox/waiting-count';
import { IconButton, LevelBadge, Link, useAction } from '@/components/ui';
import { PROJECT_PAGES, pageAt } from './pages';

export function ProjectBar({ path, project }: { path: string; project?: ProjectView }) {
  const t = useTranslations();
  const [pathname, router] = [usePathname(), useRouter()];
  const keepStart = useKeptStart();
  const short = useShortPath();
  const at = PROJECT_PAGES.findIndex(({ key }) => key === pageAt(pathname));
  const step = (by: number) => () =>
    router.push(keepStart(href(`/${PROJECT_PAGES.at((at + by) % PROJECT_PAGES.length)?.key}`, { project: path })));
  useShortcuts({ BracketLeft: at < 0 ? undefined : step(-1), BracketRight: at < 0 ? undefined : step(1) });
  const refresh = useAction(() => post('refresh', { project: path }));
  const remove = useAction(async () => {
    await post('projects/remove', { project: path });
    router.push('/');
  });
  const summary = project?.summary;
  return (
    <div className="sticky top-(--menu) z-20 flex h-21 flex-col justify-between border-b bg-surface px-4 lg:px-7">
      <div className="flex h-12 items-center gap-3">
        <span className="max-w-1/2 shrink-0 truncate font-semibold text-[15px]">{useProjectName()(path)}</span>
        <span className="min-w-0 flex-1 truncate font-mono text-muted text-xs" title={path}>
          {short(path)}
        </span>
        {project?.sources.includes('added') && (
          <IconButton small icon={FolderMinus} label={t('shell.removeFolder')} onClick={() => remove.run()} />
        )}
        <IconButton
          small
          icon={RefreshCw}
          busy={refresh.busy}
          label={t('shell.refresh')}
          onClick={() => refresh.run()}
        />
        {project && !project.stranded && <NewMenu project={path} />}
      </div>
      <nav
        aria-label={t('shell.projectPages')}
        className="relative -mx-1.5 -mb-px flex max-sm:justify-between max-sm:text-xs sm:-mx-2.5 overflow-x-auto [scrollbar-width:none]"
      >
        {PROJECT_PAGES.map(({ key }, index) => (
          <Link
            key={key}
            href={href(`/${key}`, { project: path })}
            aria-current={index === at ? 'page' : undefined}
            className="flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 px-1.5 sm:px-2.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink"
          >
            {t(`nav.${key}`)}
            {key === 'changes' && project && <WaitingCount project={path} />}
            {key === 'audit' && summary?.level && summary.level !== 'note' && (
              <LevelBadge level={summary.level} count={summary.problems[summary.level]} />
            )}
          </Link>
        ))}
      </nav>
    </div>
  );
}
