import {
  Archive,
  Camera,
  Download,
  FileText,
  Folder,
  FolderPlus,
  Keyboard as KeyboardIcon,
  Languages,
  ListChecks,
  type LucideIcon,
  Plus,
  SunMoon,
  Table2,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  href,
  useApi,
  useDebounced,
  useFacts,
  useFileName,
  useProjectName,
  useProjects,
  useShortPath,
} from '@/components/client';
import { NewMemoryDialog, NewRuleDialog } from '@/components/shared/actions/create-dialogs';
import { exportInventory } from '@/components/shared/file/inventory-filter';
import { TakeSnapshotDialog } from '@/components/shared/history/snapshot-dialogs';
import { AddFolderDialog } from '@/components/shared/project/add-folder-dialog';
import { MarkedExcerpt, openDialog, useAction } from '@/components/ui';
import { LOCALES } from '@/lib/i18n/locale';
import { GLOBAL_PAGES, NAMED_VIEWS, PROJECT_PAGES } from './pages';
import { LANGUAGE_NAMES, setLanguage, setTheme, THEMES } from './preferences';
import { ShortcutSheet } from './shortcut-sheet';

export interface Choice {
  id: string;
  icon: LucideIcon;
  label: string;
  detail?: ReactNode;
  run(): void;
}

const FILES_SHOWN = 20;

function useGo(): (address: string) => () => void {
  const router = useRouter();
  return (address) => () => router.push(address);
}

export function useActions(project: string | undefined): Choice[] {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const dialog = (id: string, icon: LucideIcon, label: string, shown: ReactNode): Choice => ({
    id,
    icon,
    label,
    run: () => openDialog(shown),
  });
  const exportCsv = useAction(exportInventory);
  return [
    ...(project && !readOnly
      ? [
          dialog('memory', Plus, t('dialog.newMemory'), <NewMemoryDialog project={project} />),
          dialog('rule', Plus, t('dialog.newRule'), <NewRuleDialog project={project} />),
        ]
      : []),
    dialog('snapshot', Camera, t('snapshots.take'), <TakeSnapshotDialog project={project} />),
    { id: 'csv', icon: Download, label: t('inventory.export'), run: exportCsv.run },
    dialog('folder', FolderPlus, t('shell.addFolder'), <AddFolderDialog />),
    dialog('keys', KeyboardIcon, t('shell.shortcuts'), <ShortcutSheet />),
    ...THEMES.map((theme) => ({
      id: theme,
      icon: SunMoon,
      label: `${t('shell.theme')}: ${t(`shell.themes.${theme}`)}`,
      run: () => setTheme(theme),
    })),
    ...LOCALES.map((locale) => ({
      id: locale,
      icon: Languages,
      label: `${t('shell.language')}: ${LANGUAGE_NAMES[locale]}`,
      run: () => setLanguage(locale),
    })),
  ];
}

export function useProjectChoices(): Choice[] {
  const [go, short, projectName] = [useGo(), useShortPath(), useProjectName()];
  return useProjects().map(({ path }) => ({
    id: `project ${path}`,
    icon: Folder,
    label: projectName(path),
    detail: short(path),
    run: go(href('/layers', { project: path })),
  }));
}

/** The pages, and the views that people look for by their own name. */
export function usePageChoices(project: string | undefined): Choice[] {
  const [t, go, projectName] = [useTranslations(), useGo(), useProjectName()];
  const choice = (icon: LucideIcon, label: string, address: string, owner?: string): Choice => ({
    id: address,
    icon,
    label,
    detail: owner ? projectName(owner) : t('shell.allProjects'),
    run: go(address),
  });
  const ofProject = PROJECT_PAGES.flatMap(({ key, icon }) => [
    choice(icon, t(`nav.${key}`), href(`/${key}`, { project }), project),
    ...NAMED_VIEWS.filter(({ page }) => page === key).map(({ label, path, query }) =>
      choice(icon, `${t(`nav.${key}`)} › ${t(label)}`, href(path, { project, ...query }), project),
    ),
  ]);
  return [
    ...(project ? ofProject : []),
    ...GLOBAL_PAGES.map(({ key, icon, path }) => choice(icon, t(`nav.${key}`), path)),
    choice(ListChecks, t('nav.review'), '/review'),
  ];
}

/** The files that match. `isCurrent` is false while they still answer an earlier query. */
export function useFileChoices(typed: string, near: string | undefined) {
  const [t, go, fileName, projectName] = [useTranslations(), useGo(), useFileName(), useProjectName()];
  const q = useDebounced(typed, 100);
  const { data, error, isLoading } = useApi('search', q ? { q, near, limit: FILES_SHOWN } : null, {
    keepPreviousData: true,
  });
  const found = typed && !error ? data : undefined;
  const total = found?.page.total ?? 0;
  const files = (found?.results ?? []).map(({ path, project, byName, archived, matches }): Choice => {
    const match = byName ? undefined : matches[0];
    return {
      id: `file ${path}`,
      icon: archived ? Archive : FileText,
      label: fileName(path, project),
      detail: (
        <>
          {projectName(project)}
          {match && ' · '}
          {match && <MarkedExcerpt {...match} />}
        </>
      ),
      run: go(href('/file', { project, path, line: match?.line })),
    };
  });
  const all = {
    id: 'all',
    icon: Table2,
    label: t('shell.allMatches', { count: total }),
    run: go(href('/inventory', { q })),
  };
  const hasMore = total > files.length && !found?.isPartial;
  const heading = t(found?.isPartial ? 'shell.closestFiles' : 'shell.files');
  return {
    heading: hasMore ? t('shell.filesFound', { shown: files.length, total }) : heading,
    choices: hasMore ? [...files, all] : files,
    isCurrent: q === typed && !isLoading,
    error,
  };
}
