import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { baseName } from '@/components/client';
import { Badge, Fold, PathText } from '@/components/ui';
import type { TextDiff } from '@/lib/document/diff/text-diff';
import type { DiffLayout } from './diff-view';
import { DiffCount, DiffView } from './diff-view';
export const CHANGE_TONES = {
  first: 'neutral',
  added: 'ok',
  removed: 'danger',
  changed: 'info',
  moved: 'accent',
} as const;

const OPEN_AT_FIRST = 3;

export const isMasked = (diff?: TextDiff): boolean => diff?.lines.some(({ text }) => text.includes('•••')) ?? false;

interface ChangedFile {
  path: string;
  movedFrom?: string;
  change: keyof typeof CHANGE_TONES;
  diff?: TextDiff;
}

export const isOnlyMoved = ({ change, diff }: ChangedFile): boolean =>
  change === 'moved' && !diff?.added && !diff?.removed;

interface ChangedFilesProps {
  files: readonly ChangedFile[];
  project?: string;
  layout?: DiffLayout;
  actions?(file: ChangedFile): ReactNode;
}

export function ChangeLabel({ change, path, project }: Pick<ChangedFile, 'change' | 'path'> & { project?: string }) {
  const t = useTranslations();
  return (
    <>
      <Badge tone={CHANGE_TONES[change]}>{t(`change.${change}`)}</Badge>
      <PathText path={path} project={project} className="mr-auto" />
    </>
  );
}

const folderName = (path: string): string | undefined => path.split(/[\\/]/).at(-2);

/** What a move changed: the name, the folder, or the whole place. */
function Origin({ from, to, project }: { from: string; to: string; project?: string }) {
  const isRenamed = baseName(from) !== baseName(to);
  return (
    <span className="flex max-w-1/3 shrink-0 items-center gap-1 truncate font-mono text-muted text-xs" title={from}>
      {!isRenamed && folderName(from) !== folderName(to) ? (
        `${folderName(from)}/ → ${folderName(to)}/`
      ) : (
        <>← {isRenamed ? baseName(from) : <PathText path={from} project={project} />}</>
      )}
    </span>
  );
}

/** Files, each with its diff. */
export function ChangedFiles({ files, project, layout, actions }: ChangedFilesProps) {
  const t = useTranslations();
  return (
    <div className="divide-y">
      {files.map((file) => (
        <Fold
          key={file.path}
          startsOpen={files.length <= OPEN_AT_FIRST && file.change !== 'moved'}
          actions={actions?.(file)}
          summary={
            <>
              <ChangeLabel {...file} project={project} />
              {file.movedFrom && <Origin from={file.movedFrom} to={file.path} project={project} />}
              {file.diff && !isOnlyMoved(file) && <DiffCount diff={file.diff} />}
            </>
          }
        >
          {file.diff ? (
            <DiffView diff={file.diff} layout={layout} />
          ) : (
            <p className="px-4 py-3 text-muted">{t('ui.noDiff')}</p>
          )}
        </Fold>
      ))}
    </div>
  );
}
