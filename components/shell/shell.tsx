import { clsx } from 'clsx';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Fragment } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useProject, useShortcuts } from '@/components/client';
import { DialogHost, openDialog } from '@/components/ui';
import { CommandPalette } from './command-palette';
import { Notices } from './notices';
import { ProjectBar } from './project-bar';
import { ShortcutSheet } from './shortcut-sheet';
import { Sidebar } from './sidebar';
import { SidebarFrame } from './sidebar-frame';
import { useLiveUpdates } from './use-live-updates';

/** Moves the focus to the next or the previous row of the page's lists. */
function stepRow(by: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>('main [data-row]')];
  const focused = rows.findLastIndex((row) => row.contains(document.activeElement));
  const at = focused < 0 ? rows.findIndex((row) => row.ariaCurrent === 'true') : focused;
  rows[at < 0 ? 0 : at + by]?.focus();
}

export function Shell({ children }: { children: ReactNode }) {
  const t = useTranslations();
  const [project, pathname] = [useProject(), usePathname()];
  const online = useLiveUpdates(project);
  const { data } = useApi('projects', {});
  useShortcuts({
    '$mod+KeyK': () => openDialog(<CommandPalette />),
    'Shift+Slash': () => openDialog(<ShortcutSheet />),
    KeyJ: () => stepRow(1),
    KeyK: () => stepRow(-1),
  });
  const notices = [...(online ? [] : [t('shell.offline')]), ...(data?.notices ?? [])];
  return (
    <>
      <SidebarFrame>
        <Sidebar projects={data?.projects} />
      </SidebarFrame>
      <main
        id="main"
        tabIndex={-1}
        className={clsx(
          'outline-none [--menu:3rem] md:ml-48 md:[--menu:0px] lg:ml-56',
          project ? '[--top:calc(var(--menu)+5.25rem)]' : '[--top:var(--menu)]',
        )}
      >
        {project && <ProjectBar path={project} project={data?.projects.find(({ path }) => path === project)} />}
        <Notices notices={notices} interruptions={data?.interruptions} damagedTexts={data?.damagedTexts} />
        {/* Diff chooses its project in a list of its own, which would lose the focus. */}
        <Fragment key={pathname === '/diff' ? pathname : project}>{children}</Fragment>
      </main>
      <DialogHost />
    </>
  );
}
