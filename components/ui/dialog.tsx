import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton } from './button';
import { useTypedText } from './dialog-typed-text';

const WIDTHS = { small: 'max-w-lg', medium: 'max-w-3xl', large: 'max-w-6xl' };

interface DialogProps {
  title: ReactNode;
  about?: ReactNode;
  size?: keyof typeof WIDTHS;
  footer?: ReactNode;
  /** For a search box: leaves out the heading and the padding, and closes without asking. The title is still read out. */
  bare?: boolean;
  onClose(): void;
  /** What Ctrl+S does. It never reaches the page behind. */
  onSaveKey?(): void;
  children?: ReactNode;
}

/**
 * A modal dialog that is open while it is rendered, and gives the focus back afterwards. Once it holds typed text, it
 * asks before Escape, a click outside or another dialog closes it.
 */
export function Dialog({ title, about, size = 'small', footer, bare, onClose, onSaveKey, children }: DialogProps) {
  const t = useTranslations();
  const [opener] = useState(() => document.activeElement);
  const typed = useTypedText();
  const close = (): void => typed.leave(onClose);
  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-[#000]/45 px-4 py-[7vh]">
          <Radix.Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            onEscapeKeyDown={(event) => {
              if (event.isComposing || typed.isAsking) event.preventDefault();
              if (typed.isAsking) typed.stay();
            }}
            onKeyDown={(event) => {
              if (event.code !== 'KeyS' || !(event.ctrlKey || event.metaKey)) return;
              event.preventDefault();
              onSaveKey?.();
            }}
            onInput={bare ? undefined : typed.onInput}
            className={clsx(
              'relative flex max-h-full w-full flex-col overflow-clip rounded-xl border bg-surface shadow-pop outline-none',
              WIDTHS[size],
            )}
          >
            <div className={bare ? 'sr-only' : 'py-4 pr-12 pl-5'}>
              <Radix.Title className="wrap-anywhere font-semibold text-base">{title}</Radix.Title>
              {about && <div className="wrap-anywhere mt-0.5 text-muted">{about}</div>}
            </div>
            {bare ? children : <div className="min-h-0 space-y-4 overflow-y-auto px-5 pt-1 pb-5">{children}</div>}
            {typed.isAsking && (
              <div role="alert" className="flex flex-wrap items-center gap-2 border-t bg-warn-soft px-5 py-3">
                <p className="mr-auto font-medium">{t('ui.typed.question')}</p>
                <Button onClick={typed.discard}>{t('ui.typed.discard')}</Button>
                <Button autoFocus variant="primary" onClick={typed.stay}>
                  {t('ui.typed.stay')}
                </Button>
              </div>
            )}
            {footer && !typed.isAsking && (
              <div className="flex flex-wrap items-center justify-end gap-2 border-t bg-canvas px-5 py-3">{footer}</div>
            )}
            {!bare && <IconButton icon={X} label={t('ui.close')} onClick={close} className="absolute top-3 right-3" />}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
