import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from './link';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:opacity-90',
  plain: 'border border-line-strong/70 bg-surface text-ink shadow-xs hover:bg-sunken',
  quiet: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'bg-danger text-surface hover:opacity-90',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
}

function classesOf({ variant = 'plain', small }: Look, iconOnly: boolean, className?: string): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium transition-colors disabled:opacity-50 aria-disabled:opacity-50',
    small ? 'h-7 text-xs [&_svg]:size-3.5' : 'h-8 text-sm',
    iconOnly ? 'aspect-square' : small ? 'px-2' : 'px-3',
    VARIANTS[variant],
    className,
  );
}

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

export function Button({ variant, small, icon: Icon, busy, className, children, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={classesOf({ variant, small }, !children, className)}
      // Not `disabled`, which would drop the focus to the top of the page.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" aria-label={label} title={label} {...props} />;
}

export function ButtonLink({ variant, small, icon: Icon, className, children, ...props }: LinkProps & Look) {
  return (
    <Link className={classesOf({ variant, small }, !children, className)} {...props}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
