import { Folder, FolderX, Keyboard as KeyboardIcon, Languages, LockKeyhole, Plus, Search, SunMoon } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useLocale, useTranslations } from 'use-intl';
import {
  href,
  modifierKey,
  type ProjectView,
  useFacts,
  useProject,
  useProjectName,
  useQuery,
} from '@/components/client';
import { WaitingCount } from '@/components/shared/inbox/waiting-count';
import { AddFolderDialog } from '@/components/shared/project/add-folder-dialog';
import { Badge, Button, IconButton, Kbd, LevelBadge, Link, Menu, MenuItem, openDialog, Spinner } from '@/components/ui';
import { LOCALES } from '@/lib/i18n/locale';
import { CommandPalette } from './command-palette';
import { GLOBAL_PAGES, PROJECT_PAGES, pageAt } from './pages';
import { LANGUAGE_NAMES, setLanguage, setTheme, THEMES } from './preferences';
import { ShortcutSheet } from './shortcut-sheet';

const ITEM =
  'flex h-8 items-center gap-2 rounded-md px-2 -outline-offset-2 hover:bg-sunken aria-[current=page]:bg-accent-soft aria-[current=page]:font-medium aria-[current=page]:text-accent';

const scrollIntoView = (link: HTMLElement | null): void => link?.scrollIntoView({ block: 'nearest' });

function ProjectLink({ project: { path, stranded, summary } }: { project: ProjectView }) {
  const t = useTranslations();
  const [pathname, current, { get }] = [usePathname(), useProject(), useQuery()];
  const keepsPage = current && PROJECT_PAGES.some(({ key }) => key === pageAt(pathname));
  const name = useProjectName()(path);
  const Icon = stranded ? FolderX : Folder;
  return (
    <Link
      href={href(keepsPage ? pathname : '/layers', {
        project: path,
        ...(keepsPage && { view: get('view'), section: get('section') }),
      })}
      aria-current={path === current ? 'page' : undefined}
      ref={path === current ? scrollIntoView : undefined}
      title={summary?.worst && summary.level !== 'note' ? `${path}\n${t(`rules.${summary.worst}.title`)}` : path}
      className={ITEM}
    >
      <Icon className="text-muted" />
      <span className="min-w-0 flex-1 truncate">{name}</span>
      {summary?.level && summary.level !== 'note' && (
        <LevelBadge level={summary.level} count={summary.problems[summary.level]} />
      )}
    </Link>
  );
}

export function Sidebar({ projects }: { projects?: ProjectView[] }) {
  const t = useTranslations();
  const [pathname, project] = [usePathname(), useProject()];
  const { demo, readOnly, claudeCode } = useFacts();
  return (
    <nav aria-label="Memoscope" className="flex h-full flex-col border-r bg-surface">
      <a href="#main" className="sr-only bg-surface focus:not-sr-only focus:p-2">
        {t('shell.skip')}
      </a>
      <div className="flex min-h-12 flex-wrap items-center gap-x-2 px-4 py-2">
        <Link href="/" className="flex items-center gap-2 font-semibold text-[15px] tracking-tight">
          <span className="size-5.5 bg-[url(/icon.svg)] bg-contain" />
          Memoscope
        </Link>
        {demo && <Badge tone="accent">{t('shell.demo')}</Badge>}
        {readOnly && <Badge icon={LockKeyhole}>{t('shell.readOnly')}</Badge>}
      </div>
      <div className="space-y-px px-2">
        <button
          type="button"
          onClick={() => openDialog(<CommandPalette />)}
          className="mb-2 flex h-8 w-full items-center gap-2 rounded-md border bg-canvas px-2 text-muted hover:text-ink"
        >
          <Search />
          <span className="flex-1 text-left">{t('shell.search')}</span>
          <Kbd>{modifierKey()} K</Kbd>
        </button>
        {GLOBAL_PAGES.map(({ key, path, icon: Icon }) => (
          <Link
            key={key}
            href={path}
            aria-current={!project && key === pageAt(pathname) ? 'page' : undefined}
            className={ITEM}
          >
            <Icon className="text-muted" />
            {t(`nav.${key}`)}
            {key === 'changes' && <WaitingCount />}
          </Link>
        ))}
      </div>
      <div className="mt-3 flex items-center justify-between pr-2 pl-4 font-medium text-muted text-xs">
        {t('shell.projects')}
        <IconButton small icon={Plus} label={t('shell.addFolder')} onClick={() => openDialog(<AddFolderDialog />)} />
      </div>
      <div className="relative min-h-0 flex-1 space-y-px overflow-y-auto px-2 pb-2">
        {!projects && <Spinner />}
        {projects
          ?.toSorted(
            (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }) || a.path.localeCompare(b.path),
          )
          .map((each) => (
            <ProjectLink key={each.path} project={each} />
          ))}
      </div>
      <div className="border-t p-2">
        <div className="flex items-center">
          <Menu
            trigger={
              <Button small variant="quiet" icon={Languages} title={t('shell.language')}>
                {LANGUAGE_NAMES[useLocale()]}
              </Button>
            }
          >
            {LOCALES.map((locale) => (
              <MenuItem key={locale} onSelect={() => setLanguage(locale)}>
                <span lang={locale}>{LANGUAGE_NAMES[locale]}</span>
              </MenuItem>
            ))}
          </Menu>
          <Menu trigger={<IconButton small icon={SunMoon} label={t('shell.theme')} className="ml-auto" />}>
            {THEMES.map((theme) => (
              <MenuItem key={theme} onSelect={() => setTheme(theme)}>
                {t(`shell.themes.${theme}`)}
              </MenuItem>
            ))}
          </Menu>
          <IconButton
            small
            icon={KeyboardIcon}
            label={t('shell.shortcuts')}
            onClick={() => openDialog(<ShortcutSheet />)}
          />
        </div>
        <p className="px-2 pt-1 text-[11px] text-muted">{t('shell.matches', { version: claudeCode })}</p>
      </div>
    </nav>
  );
}
