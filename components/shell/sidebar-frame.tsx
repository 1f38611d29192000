import { clsx } from 'clsx';
import { Menu, Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useShortcuts } from '@/components/client';
import { IconButton, openDialog } from '@/components/ui';
import { CommandPalette } from './command-palette';

/** Holds the sidebar beside the page. At phone width it folds it away behind a menu button. */
export function SidebarFrame({ children }: { children: ReactNode }) {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  useShortcuts({ Escape: isOpen ? close : undefined });
  useEffect(() => {
    if (!isOpen) return;
    const closeOnLeaving = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a, [data-backdrop]')) setOpen(false);
    };
    window.addEventListener('click', closeOnLeaving);
    return () => window.removeEventListener('click', closeOnLeaving);
  }, [isOpen]);
  return (
    <>
      <header className="sticky top-0 z-30 flex h-12 items-center gap-2 border-b bg-surface px-2 md:hidden">
        <IconButton
          ref={button}
          icon={Menu}
          label={t('shell.menu')}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        <span className="flex-1 font-semibold text-[15px] tracking-tight">Memoscope</span>
        <IconButton icon={Search} label={t('shell.search')} onClick={() => openDialog(<CommandPalette />)} />
      </header>
      {isOpen && <div data-backdrop className="fixed inset-0 top-12 z-30 bg-[#000]/45 md:hidden" />}
      <div
        className={clsx('fixed top-12 bottom-0 left-0 z-30 w-64 md:top-0 md:w-48 lg:w-56', !isOpen && 'max-md:hidden')}
      >
        {children}
      </div>
    </>
  );
}
