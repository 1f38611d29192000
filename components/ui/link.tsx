import clsx from 'clsx';
import NextLink from 'next/link';
import type { ComponentProps } from 'react';
import { useKeptStart } from '@/components/client';

export type LinkProps = ComponentProps<'a'> & { href: string };

/** Prefetching is off: a list of a thousand links would ask for a thousand pages. */
export function Link({ href, ...props }: LinkProps) {
  return <NextLink prefetch={false} href={useKeptStart()(href)} {...props} />;
}

export function TextLink({ className, ...props }: LinkProps) {
  return (
    <Link
      className={clsx(
        'text-accent underline decoration-accent/30 underline-offset-2 hover:decoration-accent',
        className,
      )}
      {...props}
    />
  );
}
