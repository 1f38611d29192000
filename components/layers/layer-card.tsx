import { clsx } from 'clsx';
import { CornerDownRight, Link2, Plus, Wrench } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { href } from '@/components/client';
import { NewInstructionsDialog, NewMemoryDialog, NewRuleDialog } from '@/components/shared/actions/create-dialogs';
import { HeldNotice } from '@/components/shared/file/held-notice';
import { WriteButton } from '@/components/shared/plans/write-button';
import { useStart } from '@/components/shared/project/start-controls';
import { IndexRepairDialog } from '@/components/shared/repairs/index-repair-dialog';
import {
  Badge,
  Card,
  IndexMeter,
  LayerLabel,
  Link,
  openDialog,
  PathText,
  StatusBadge,
  TextLink,
} from '@/components/ui';
import type { Layer } from '@/lib/loader/types';

type FileView = LayersView['files'][number];

function FileRow({ file, project }: { file: FileView; project: string }) {
  const t = useTranslations();
  const start = useStart();
  const { path, layer, status, importer, meter } = file;
  const place = (['user', 'project', 'local'] as const).find((each) => each === layer);
  return (
    <li
      className="relative flex items-start gap-3 py-2.5 pr-4 hover:bg-canvas"
      style={{ paddingLeft: `${1 + Math.max(0, (importer?.depth ?? 0) - 1) * 1.5}rem` }}
    >
      {importer && <CornerDownRight className="mt-0.5 -mr-1 text-muted" />}
      <div className="min-w-0 flex-1">
        {file.exists ? (
          <Link
            data-row
            href={href('/file', { project, path, ...start })}
            className="flex font-medium after:absolute after:inset-0"
          >
            <PathText path={path} project={project} />
          </Link>
        ) : (
          <span className="flex">
            <PathText path={path} project={project} />
          </span>
        )}
        <p className={clsx('text-xs', status === 'truncated' ? 'text-danger' : 'text-muted')}>{file.reasonText}</p>
        {file.warning && <p className="text-danger text-xs">{file.warning}</p>}
        {file.realPath !== path && (
          <p className="flex items-center gap-1 text-muted">
            <Link2 className="size-3" />
            <PathText path={file.realPath} project={project} />
          </p>
        )}
        {file.held && <HeldNotice project={project} file={file} />}
      </div>
      {meter && <IndexMeter meter={meter} className="w-36 max-lg:hidden" />}
      {status === 'absent' && place && (
        <WriteButton
          small
          icon={Plus}
          onClick={() => openDialog(<NewInstructionsDialog project={project} place={place} />)}
        >
          {t('dialog.create')}
        </WriteButton>
      )}
      {file.tokens > 0 && (
        <span className="w-24 shrink-0 text-right text-muted text-xs tabular-nums leading-5">
          {t('ui.tokens', { count: file.tokens })}
        </span>
      )}
      <span className="flex w-24 shrink-0 justify-end">
        <StatusBadge status={status} />
      </span>
    </li>
  );
}

function FolderRow({ folder, project }: { folder: LayersView['folders'][number]; project: string }) {
  const t = useTranslations();
  const unreached = href('/inventory', { project, only: 'unreached' });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5 text-xs">
      {folder.agent && <Badge>{folder.agent}</Badge>}
      <TextLink href={href('/inventory', { project, layer: 'auto' })}>
        {t('layers.topics', { count: folder.notes })}
      </TextLink>
      {folder.pastCut > 0 && (
        <Link href={unreached} className="font-medium text-danger hover:underline">
          {t('layers.pastCut', { count: folder.pastCut })}
        </Link>
      )}
      {folder.unreached > 0 && (
        <Link href={unreached} className="text-warn hover:underline">
          {t('layers.unreached', { count: folder.unreached })}
        </Link>
      )}
      {folder.overflow && <span className="text-warn">{t('layers.overflow')}</span>}
      {folder.meter?.cut && (
        <WriteButton
          small
          variant="primary"
          icon={Wrench}
          className="ml-auto"
          onClick={() => openDialog(<IndexRepairDialog project={project} index={folder.index} />)}
        >
          {t('offer.index')}
        </WriteButton>
      )}
    </li>
  );
}

export function LayerCard({ layer, view }: { layer: Layer; view: LayersView }) {
  const t = useTranslations();
  const project = view.project.path;
  const files = view.files.filter((file) => file.layer === layer);
  const folders = layer === 'auto' ? view.folders.filter(({ notes, meter }) => notes > 0 || meter?.cut) : [];
  const creation = view.project.stranded
    ? undefined
    : layer === 'rules'
      ? { label: t('dialog.newRule'), dialog: <NewRuleDialog project={project} /> }
      : layer === 'auto' && { label: t('dialog.newMemory'), dialog: <NewMemoryDialog project={project} /> };
  return (
    <Card
      flush
      title={<LayerLabel layer={layer} className="gap-2" />}
      about={t(`layerAbout.${layer}`)}
      actions={
        creation && (
          <WriteButton small variant="quiet" icon={Plus} onClick={() => openDialog(creation.dialog)}>
            {creation.label}
          </WriteButton>
        )
      }
    >
      <ul className="divide-y">
        {files.map((file) => (
          <FileRow
            key={`${file.path}:${file.reason}:${file.importer?.path}:${file.importer?.line}`}
            file={file}
            project={project}
          />
        ))}
        {folders.map((folder) => (
          <FolderRow key={folder.folder} folder={folder} project={project} />
        ))}
        {files.length === 0 && <li className="px-4 py-2.5 text-muted text-xs">{t('layers.empty')}</li>}
      </ul>
    </Card>
  );
}
