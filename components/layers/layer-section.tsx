import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { NewInstructionsDialog, NewMemoryDialog, NewRuleDialog } from '@/components/shared/actions/create-dialogs';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Fold, LayerLabel, openDialog, PathText } from '@/components/ui';
import type { Layer } from '@/lib/loader/types';
import { FileRow } from './file-row';
import { type FileView, foldRows } from './layer-rows';
import { FolderRow } from './memory-folder';

function CreateButton({ layer, project, hasPlace }: { layer: Layer; project: string; hasPlace: boolean }) {
  const t = useTranslations();
  const button = (label: string, dialog: ReactNode) => (
    <WriteButton small variant="quiet" icon={Plus} onClick={() => openDialog(dialog)}>
      {label}
    </WriteButton>
  );
  if (layer === 'rules') return button(t('dialog.newRule'), <NewRuleDialog project={project} />);
  if (layer === 'auto') return button(t('dialog.newMemory'), <NewMemoryDialog project={project} />);
  if (layer === 'managed' || !hasPlace) return null;
  return button(t('dialog.create'), <NewInstructionsDialog project={project} place={layer} />);
}

/** One layer's files. A layer without any takes a single line, which says where its file would be. */
export function LayerSection({ layer, view }: { layer: Layer; view: LayersView }) {
  const t = useTranslations();
  const project = view.project.path;
  const all = view.files.filter((file) => file.layer === layer);
  const place = all.find(({ status }) => status === 'absent');
  const files = all.filter(({ status }) => status !== 'absent');
  const folders = layer === 'auto' ? view.folders.filter(({ notes }) => notes > 0) : [];
  const { open, folds } = foldRows(files);
  const isEmpty = files.length + folders.length === 0;
  const rowOf = (file: FileView) => (
    <FileRow
      key={`${file.path}:${file.reason}:${file.importer?.path}:${file.importer?.line}`}
      file={file}
      project={project}
    />
  );
  return (
    <section className={isEmpty ? undefined : 'pb-1.5'}>
      <div className="flex min-h-9 items-center gap-3 pr-2 pl-4">
        <h2 className={isEmpty ? 'font-medium text-muted' : 'font-semibold'} title={t(`layerAbout.${layer}`)}>
          <LayerLabel layer={layer} className="gap-2" />
        </h2>
        <div className="flex min-w-0 flex-1 items-baseline gap-2 text-muted text-xs">
          {isEmpty ? (
            <>
              <span className="shrink-0">{t('status.absent')}</span>
              {place && <PathText path={place.path} project={project} />}
            </>
          ) : (
            <span className="@max-xl:hidden">{t(`layerAbout.${layer}`)}</span>
          )}
        </div>
        {!view.project.stranded && <CreateButton layer={layer} project={project} hasPlace={place !== undefined} />}
      </div>
      {!isEmpty && (
        <ul>
          {open.map(rowOf)}
          {folders.map((folder) => (
            <FolderRow key={folder.folder} folder={folder} project={project} />
          ))}
        </ul>
      )}
      {folds.map(({ kind, files: some }) => (
        <Fold
          key={kind}
          compact
          summary={<span className="text-xs">{t(`layers.folded.${kind}`, { count: some.length })}</span>}
        >
          <ul>{some.map(rowOf)}</ul>
        </Fold>
      ))}
    </section>
  );
}
