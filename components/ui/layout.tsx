import clsx from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { type View, Views } from './views';

interface PageProps {
  title: string;
  views?: readonly View[];
  about?: ReactNode;
  actions?: ReactNode;
  /** Uses the window's whole width, for tables and diffs. */
  wide?: boolean;
  /** Takes exactly the window's height, so that a child with `min-h-0 flex-1` scrolls by itself. */
  fill?: boolean;
  children?: ReactNode;
}

export function Page({ title, views, about, actions, wide, fill, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Memoscope`;
  }, [title]);
  return (
    <div
      className={clsx(
        'flex w-full flex-col gap-3 px-4 pt-4 lg:px-7',
        wide ? 'max-w-[110rem]' : 'max-w-7xl',
        fill ? 'h-[calc(100dvh-var(--top))] min-h-120 pb-4' : 'pb-12',
      )}
    >
      <div>
        <div className="flex min-h-8 flex-wrap items-center gap-x-4 gap-y-2">
          <h1 className="wrap-anywhere min-w-0 font-semibold text-lg tracking-tight">{title}</h1>
          {views && <Views views={views} />}
          {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
        {about && <div className="mt-1 text-muted">{about}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title?: ReactNode;
  about?: ReactNode;
  actions?: ReactNode;
  /** Leaves out the padding, for lists and tables that run from edge to edge. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, about, actions, flush, className, children }: CardProps) {
  return (
    <section className={clsx('min-w-0 overflow-clip rounded-lg border bg-surface', className)}>
      {title && (
        <div className={clsx('flex min-h-11 flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2', children && 'border-b')}>
          <div className="flex min-w-0 flex-1 basis-40 flex-wrap items-baseline gap-x-3">
            <h2 className="min-w-0 font-semibold">{title}</h2>
            {about && <div className="min-w-0 text-muted text-xs">{about}</div>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {flush || !children ? children : <div className="p-4">{children}</div>}
    </section>
  );
}

/** A figure under its name. */
export function Stat({ label, hint, children }: { label: ReactNode; hint?: ReactNode; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <div className="text-muted text-xs">{label}</div>
      <div className="mt-0.5 font-semibold text-xl tabular-nums tracking-tight">{children}</div>
      {hint && <div className="text-muted text-xs">{hint}</div>}
    </div>
  );
}
