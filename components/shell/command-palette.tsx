import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useProject } from '@/components/client';
import { closeDialog, Dialog } from '@/components/ui';
import { holdsTyped } from '@/lib/base/fold';
import { type Choice, useActions, useFileChoices, usePageChoices, useProjectChoices } from './palette-choices';

const PROJECTS_SHOWN = 8;

function pick({ run }: Pick<Choice, 'run'>): void {
  closeDialog();
  run();
}

export function CommandPalette() {
  const t = useTranslations();
  const project = useProject();
  const [typed, setTyped] = useState('');
  const wanted = typed.trim();
  const matching = (choices: Choice[]): Choice[] => choices.filter(({ label }) => holdsTyped(label, wanted));
  const [projects, files] = [matching(useProjectChoices()), useFileChoices(wanted, project)];
  const shownProjects = projects.slice(0, PROJECTS_SHOWN);
  const groups: [string, Choice[]][] = [
    [
      projects.length > PROJECTS_SHOWN
        ? t('shell.projectsFound', { shown: PROJECTS_SHOWN, total: projects.length })
        : t('shell.projects'),
      shownProjects,
    ],
    [t('shell.pages'), matching(usePageChoices(project))],
    [t('shell.actions'), matching(useActions(project))],
    [files.heading, files.choices],
  ];
  const all = groups.flatMap(([, choices]) => choices);
  // A row stays chosen only in the list that it was chosen from. A new list starts at its first.
  const list = `${files.isCurrent} ${wanted}`;
  const [chosen, setChosen] = useState({ list, id: '' });
  const selected = all.find(({ id }) => chosen.list === list && id.trim() === chosen.id) ?? all[0];

  // Enter may come before the files do. It then waits for them, and does not open one of the previous query.
  const [enteredFor, setEnteredFor] = useState<string>();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || files.isCurrent) return;
    if (selected && !files.choices.includes(selected)) return;
    event.preventDefault();
    setEnteredFor(wanted);
  };
  const pickEntered = useEffectEvent(() => {
    setEnteredFor(undefined);
    if (enteredFor === wanted && all[0]) pick(all[0]);
  });
  useEffect(() => {
    if (enteredFor !== undefined && files.isCurrent) pickEntered();
  }, [enteredFor, files.isCurrent]);

  return (
    <Dialog bare size="medium" title={t('shell.search')} onClose={closeDialog}>
      <Command
        shouldFilter={false}
        vimBindings={false}
        label={t('shell.search')}
        value={selected?.id ?? ''}
        onValueChange={(id) => setChosen({ list, id })}
        onKeyDown={onKeyDown}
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
                  {choices.map(({ icon: Icon, ...choice }) => (
                    <Command.Item
                      key={choice.id}
                      value={choice.id}
                      onSelect={() => pick(choice)}
                      className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2 data-[selected=true]:bg-accent-soft"
                    >
                      <Icon className="text-muted" />
                      <span className="max-w-2/3 shrink-0 truncate font-medium">{choice.label}</span>
                      <span className="truncate text-muted text-xs">{choice.detail}</span>
                    </Command.Item>
                  ))}
                </Command.Group>
              ),
          )}
        </Command.List>
        {all.length === 0 && (
          <p className="px-4 pb-6 text-center text-muted">
            {files.isCurrent ? (files.error?.message ?? t('ui.nothingMatches')) : t('ui.loading')}
          </p>
        )}
      </Command>
    </Dialog>
  );
}
