import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const BOX =
  'rounded-md border border-line-strong/70 bg-surface text-ink text-sm placeholder:text-muted disabled:bg-sunken disabled:text-muted';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return (
    <input autoComplete="off" spellCheck={false} className={clsx(BOX, 'h-8 min-w-0 px-2.5', className)} {...props} />
  );
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea rows={3} className={clsx(BOX, 'px-2.5 py-1.5', className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <span className={clsx('relative inline-flex min-w-0', className)}>
      <select
        className={clsx(
          BOX,
          'field-sizing-content h-8 w-full appearance-none truncate pr-7 pl-2.5 data-chosen:border-accent/60 data-chosen:bg-accent-soft',
        )}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-muted" />
    </span>
  );
}

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
}

/** One control under its label. */
export function Field({ label, hint, className, children }: Labelled & { children: ReactNode }) {
  return (
    <div className={clsx('min-w-0', className)}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label className="flex flex-col gap-1">
        <span className="font-medium text-muted text-xs">{label}</span>
        {children}
      </label>
      {hint && <p className="mt-1 text-muted text-xs">{hint}</p>}
    </div>
  );
}

/** A checkbox, or with `type="radio"` one of several choices. */
export function Checkbox({ label, hint, className, ...props }: Labelled & ComponentProps<'input'>) {
  return (
    <label className={clsx('flex items-start gap-2', className)}>
      <input type="checkbox" className="mt-0.75 size-3.5 shrink-0" {...props} />
      <span className="wrap-anywhere min-w-0">
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}
