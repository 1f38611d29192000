import { clsx } from 'clsx';
import { CornerDownRight, Link2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { HeldNotice } from '@/components/shared/file/held-notice';
import { IndexMeter, Link, PathText, StatusBadge } from '@/components/ui';
import type { FileView } from './layer-rows';

/** A file with why it loads or does not. Where there is room, the reason stands beside the path. */
export function FileRow({ file, project }: { file: FileView; project: string }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const { path, status, importer, meter } = file;
  const name = <PathText path={path} project={project} />;
  return (
    <li className="relative grid @3xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)_auto] grid-cols-[minmax(0,1fr)_auto] gap-x-4 py-1.5 pr-4 pl-8 hover:bg-canvas">
      <div className="flex gap-1" style={{ paddingLeft: `${Math.max(0, (importer?.depth ?? 0) - 1) * 1.125}rem` }}>
        {importer && <CornerDownRight className="mt-0.75 size-3.5 text-muted" />}
        <div className="min-w-0">
          {file.exists ? (
            <Link data-row href={href('/file', { project, path })} className="flex after:absolute after:inset-0">
              {name}
            </Link>
          ) : (
            <span className="flex">{name}</span>
          )}
          {file.realPath !== path && (
            <p className="flex items-center gap-1 text-muted">
              <Link2 className="size-3" />
              <PathText path={file.realPath} project={project} />
            </p>
          )}
        </div>
      </div>
      <div className="wrap-anywhere @max-3xl:order-last @max-3xl:col-span-2 text-xs leading-5">
        <p className={clsx(status === 'truncated' ? 'text-danger' : 'text-muted')}>{file.reasonText}</p>
        {file.warning && <p className="text-danger">{file.warning}</p>}
        {meter && <IndexMeter meter={meter} className="mb-1 w-56" />}
        {file.held && <HeldNotice project={project} file={file} />}
      </div>
      <div className="flex items-start gap-3">
        <span
          className="w-12 text-right text-muted text-xs tabular-nums leading-5"
          title={t('ui.tokens', { count: file.tokens })}
        >
          {file.tokens > 0 && format.number(file.tokens)}
        </span>
        <span className="flex w-24 justify-end">
          <StatusBadge status={status} />
        </span>
      </div>
    </li>
  );
}
