import clsx from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { useFormatter } from 'use-intl';
import { baseName, useProjectName, useProjects, useShortPath } from '@/components/client';

/** A path on one line. Where room runs out, its folders give way before its name. */
export function PathText({ path, project, className }: { path: string; project?: string; className?: string }) {
  const [projects, nameOf] = [useProjects(), useProjectName()];
  // A memory folder's slug is long, and all dashes for a Korean name, so its project's name stands in for it.
  const [, folder = '', rest] = /^(.*[\\/]projects[\\/][\w-]+)([\\/]memory[\\/].*)/.exec(path) ?? [];
  const owner = rest && projects.find(({ memoryFolder }) => memoryFolder === folder + rest.slice(0, '/memory'.length));
  const plain = useShortPath(project)(path);
  const short = rest ? (owner ? `[${nameOf(owner.path)}]` : `…${folder.slice(-16)}`) + rest : plain;
  const name = baseName(short);
  return (
    <span title={path} className={clsx('inline-flex min-w-0 max-w-full font-mono text-xs leading-5', className)}>
      {short !== name && (
        <span className="min-w-0 shrink-9999 truncate font-normal text-muted">{short.slice(0, -name.length)}</span>
      )}
      <span className="truncate">{name}</span>
    </span>
  );
}

/** A file's name that wraps after a slash or an underscore. A browser knows only of spaces and hyphens. */
export function BreakableName({ name }: { name: string }) {
  return [...name.matchAll(/[^\\/_]*[\\/_]+|[^\\/_]+/g)].map(({ 0: part, index }) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}

/** A moment as "3 days ago", or with `exact` as a local date and time. */
export function Time({ at, exact }: { at: number | string; exact?: boolean }) {
  const format = useFormatter();
  const date = new Date(at);
  const full = format.dateTime(date, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <time dateTime={date.toISOString()} title={full} className="whitespace-nowrap">
      {exact ? full : format.relativeTime(date, Date.now())}
    </time>
  );
}

export function Kbd({ children }: { children: ReactNode }) {
  return (
    <kbd className="inline-flex h-4.5 min-w-4.5 items-center justify-center rounded border bg-sunken px-1 font-medium font-sans text-[11px] text-muted">
      {children}
    </kbd>
  );
}

export function Code({ children }: { children: ReactNode }) {
  return <code className="wrap-anywhere rounded bg-sunken px-1 py-px font-mono text-xs">{children}</code>;
}
