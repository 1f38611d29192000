import { Command } from 'cmdk';
import type { LucideIcon } from 'lucide-react';
import {
  Camera,
  Download,
  FileText,
  Folder,
  FolderPlus,
  Keyboard as KeyboardIcon,
  Languages,
  Plus,
  Search,
  SunMoon,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import {
  baseName,
  download,
  href,
  useApi,
  useDebounced,
  useFacts,
  useProject,
  useShortPath,
} from '@/components/client';
import { NewMemoryDialog, NewRuleDialog } from '@/components/shared/actions/create-dialogs';
import { TakeSnapshotDialog } from '@/components/shared/history/snapshot-dialogs';
import { AddFolderDialog } from '@/components/shared/project/add-folder-dialog';
import { closeDialog, Dialog, Marked, openDialog, useAction } from '@/components/ui';
import { fold } from '@/lib/base/fold';
import { LOCALES } from '@/lib/i18n/locale';
import { GLOBAL_PAGES, PROJECT_PAGES } from './pages';
import { LANGUAGE_NAMES, setLanguage, setTheme, THEMES } from './preferences';
import { ShortcutSheet } from './shortcut-sheet';

interface Choice {
  id: string;
  icon: LucideIcon;
  label: string;
  detail?: ReactNode;
  run(): void;
}

const SHOWN_A_GROUP = 8;

function useActions(project: string | undefined): Choice[] {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const dialog = (id: string, icon: LucideIcon, label: string, shown: ReactNode): Choice => ({
    id,
    icon,
    label,
    run: () => openDialog(shown),
  });
  const exportCsv = useAction(() => download('inventory', { project, format: 'csv' }));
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

export function CommandPalette() {
  const t = useTranslations();
  const [project, router, short] = [useProject(), useRouter(), useShortPath()];
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState('');
  const q = useDebounced(typed.trim(), 100);
  const found = useApi('search', q ? { q, limit: 20 } : null, { keepPreviousData: true }).data;
  const projects = useApi('projects', {}).data?.projects ?? [];
  const go = (address: string) => () => router.push(address);
  const matching = (choices: Choice[]): Choice[] =>
    choices.filter(({ label }) => fold(label).includes(fold(typed.trim())));
  const pages = [
    ...(project ? PROJECT_PAGES : []).map(({ key, icon }) => ({
      id: `page ${key}`,
      icon,
      label: t(`nav.${key}`),
      detail: baseName(project ?? ''),
      run: go(href(`/${key}`, { project })),
    })),
    ...GLOBAL_PAGES.map(({ key, icon, path }) => ({
      id: path,
      icon,
      label: t(`nav.${key}`),
      detail: t('shell.allProjects'),
      run: go(path),
    })),
  ];
  const files = (typed.trim() && found ? found.results : []).map(({ path, project: owner, matches: [match] }) => ({
    id: `file ${path}`,
    icon: FileText,
    label: baseName(path),
    detail: (
      <>
        {baseName(owner)}
        {match && (
          <>
            {' '}
            · <Marked {...match} />
          </>
        )}
      </>
    ),
    run: go(href('/file', { project: owner, path, line: match?.line })),
  }));
  const groups: [string, Choice[]][] = [
    [
      t('shell.projects'),
      matching(
        projects.map(({ path, name }) => ({
          id: `project ${path}`,
          icon: Folder,
          label: name,
          detail: short(path),
          run: go(href('/layers', { project: path })),
        })),
      ).slice(0, SHOWN_A_GROUP),
    ],
    [t('shell.pages'), matching(pages)],
    [t('shell.actions'), matching(useActions(project))],
    [t('shell.files'), files],
  ];
  const ids = groups.flatMap(([, choices]) => choices.map(({ id }) => id.trim()));
  return (
    <Dialog bare size="medium" title={t('shell.search')} onClose={closeDialog}>
      <Command
        shouldFilter={false}
        vimBindings={false}
        label={t('shell.search')}
        value={ids.includes(chosen) ? chosen : (ids[0] ?? '')}
        onValueChange={setChosen}
      >
        <div className="flex items-center gap-2.5 border-b px-4">
          <Search className="text-muted" />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            maxLength={500}
            placeholder={t('shell.keys.palette')}
            className="h-12 flex-1 text-[15px] outline-none placeholder:text-muted"
          />
        </div>
        <Command.List
          label={t('shell.search')}
          className="max-h-[55vh] overflow-y-auto p-2 **:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:py-1.5 **:[[cmdk-group-heading]]:text-muted **:[[cmdk-group-heading]]:text-xs"
        >
          {groups.map(
            ([heading, choices]) =>
              choices.length > 0 && (
                <Command.Group key={heading} heading={heading}>
                  {choices.map(({ id, icon: Icon, label, detail, run }) => (
                    <Command.Item
                      key={id}
                      value={id}
                      onSelect={() => {
                        closeDialog();
                        run();
                      }}
                      className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2 data-[selected=true]:bg-accent-soft"
                    >
                      <Icon className="text-muted" />
                      <span className="max-w-1/2 shrink-0 truncate font-medium">{label}</span>
                      <span className="truncate text-muted text-xs">{detail}</span>
                    </Command.Item>
                  ))}
                </Command.Group>
              ),
          )}
        </Command.List>
        {ids.length === 0 && <p className="px-4 pb-6 text-center text-muted">{t('ui.nothingMatches')}</p>}
      </Command>
    </Dialog>
  );
}
