import type { LucideIcon } from 'lucide-react';
import {
  Archive,
  ArchiveRestore,
  ArrowUpToLine,
  Ellipsis,
  ExternalLink,
  EyeOff,
  FolderInput,
  GitCompareArrows,
  Merge,
  TextCursorInput,
  Trash2,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { baseName, href, post, useFacts, useKeptStart } from '@/components/client';
import type { Applied } from '@/components/shared/plans/plan-dialog';
import { IconButton, Menu, MenuItem, MenuSeparator, openDialog, useAction } from '@/components/ui';
import { ArchiveDialog, MoveDialog, RemoveDialog, RenameDialog, UnarchiveDialog } from './file-dialogs';
import { JoinDialog } from './join-dialog';
import { ExcludeDialog } from './settings-dialogs';
export function useOpenInEditor() {
  return useAction((input: { project?: string; path: string; line?: number }) => post('open', input)).run;
}

/** What can be done with a file, besides editing it. */
export function FileMenu({ file }: { file: FileDetails }) {
  const t = useTranslations();
  const [router, openInEditor, { readOnly }] = [useRouter(), useOpenInEditor(), useFacts()];
  const { project, path, role, layer, item, lock } = file;
  const leave = (): void => router.push(href('/inventory', { project }));

  const follow = ({ moved }: Applied): void =>
    moved[0] ? router.replace(href('/file', { project, path: moved[0] })) : leave();
  const entry = (icon: LucideIcon, label: string, dialog: ReactNode, danger = false) => (
    <MenuItem icon={icon} danger={danger} onSelect={() => openDialog(dialog)}>
      {label}
    </MenuItem>
  );
  const canMove = !readOnly && (!lock || lock === 'encoding');
  const isLiveNote = role === 'topic' && !item?.archived;
  const keepStart = useKeptStart();
  const target = { project, path };
  return (
    <Menu trigger={<IconButton variant="plain" icon={Ellipsis} label={t('file.more')} />}>
      {!readOnly && (
        <MenuItem icon={ExternalLink} onSelect={() => openInEditor(target)}>
          {t('offer.open')}
        </MenuItem>
      )}
      <MenuItem
        icon={GitCompareArrows}
        onSelect={() =>
          router.push(keepStart(href('/diff', { ...target, mode: role === 'topic' ? 'files' : 'loaded' })))
        }
      >
        {t('file.compare')}
      </MenuItem>
      {canMove && (
        <>
          <MenuSeparator />
          {['topic', 'rule', 'import'].includes(role) &&
            entry(
              TextCursorInput,
              t('dialog.rename'),
              <RenameDialog {...target} name={item?.name ?? baseName(path)} onDone={follow} />,
            )}
          {isLiveNote &&
            entry(ArrowUpToLine, t('dialog.promote'), <JoinDialog action="promote" {...target} onDone={leave} />)}
          {isLiveNote && entry(Merge, t('tidy.form.merge'), <JoinDialog action="merge" {...target} onDone={leave} />)}
          {role === 'topic' && entry(FolderInput, t('dialog.move'), <MoveDialog {...target} onDone={leave} />)}
          {layer !== 'auto' && entry(EyeOff, t('settings.exclude'), <ExcludeDialog {...target} />)}
          {item?.archived
            ? entry(ArchiveRestore, t('dialog.unarchive'), <UnarchiveDialog {...target} onDone={follow} />)
            : role !== 'index' &&
              entry(Archive, t('dialog.archive'), <ArchiveDialog files={[target]} onDone={leave} />)}
          <MenuSeparator />
          {entry(Trash2, t('dialog.remove'), <RemoveDialog {...target} onDone={leave} />, true)}
        </>
      )}
    </Menu>
  );
}
