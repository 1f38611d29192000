import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton } from './button';

interface Options {
  tone?: 'ok' | 'danger';
  action?: { label: string; run(): void };
}

const MAX_SHOWN = 3;
let nextId = 0;
let show: ((message: ReactNode, options: Options) => void) | undefined;

/** A short message that outlives the component that raised it. */
export function toast(message: ReactNode, options: Options = {}): void {
  show?.(message, options);
}

export function Toaster() {
  const t = useTranslations();
  const [toasts, setToasts] = useState<(Options & { id: number; message: ReactNode })[]>([]);
  useEffect(() => {
    show = (message, options) => {
      const added = { ...options, message, id: nextId++ };
      setToasts((shown) => [...shown, added].slice(-MAX_SHOWN));
    };
  }, []);
  return (
    <Toast.Provider label={t('ui.notification')}>
      {toasts.map(({ id, message, tone, action }) => (
        <Toast.Root
          key={id}
          duration={action || tone === 'danger' ? 12_000 : 4000}
          onOpenChange={() => setToasts((shown) => shown.filter((each) => each.id !== id))}
          className="flex items-center gap-2.5 rounded-lg border bg-surface py-2 pr-2 pl-3 shadow-pop"
        >
          {tone === 'danger' ? <CircleAlert className="text-danger" /> : <CircleCheck className="text-ok" />}
          <Toast.Description className="wrap-anywhere min-w-0 flex-1">{message}</Toast.Description>
          {action && (
            <Toast.Action asChild altText={action.label}>
              <Button small onClick={action.run}>
                {action.label}
              </Button>
            </Toast.Action>
          )}
          <Toast.Close asChild>
            <IconButton small icon={X} label={t('ui.close')} />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport
        label={t('ui.notification')}
        className="fixed bottom-4 left-1/2 -translate-x-1/2 z-30 flex w-96 max-w-[calc(100vw-2rem)] flex-col gap-2 outline-none"
      />
    </Toast.Provider>
  );
}
