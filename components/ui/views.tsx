import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from './link';

export interface View {
  href: string;
  label: ReactNode;
  isCurrent: boolean;
}

/** The views of one page. They are links, so Back returns to the one before. */
export function Views({ views }: { views: readonly View[] }) {
  const t = useTranslations();
  return (
    <nav aria-label={t('ui.views')} className="flex flex-wrap gap-0.5">
      {views.map(({ href, label, isCurrent }) => (
        <Link
          key={href}
          href={href}
          aria-current={isCurrent ? 'page' : undefined}
          className="flex h-7 items-center gap-1.5 whitespace-nowrap rounded-md px-2.5 font-medium text-muted hover:bg-sunken hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
