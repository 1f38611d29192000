import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useLeaveWarning } from '@/components/client';

/** A form's changes until they are saved. The tab keeps them, so Back, a link or a reload loses none. */
export function useUnsaved<T>(name: string): [T | undefined, (value?: T) => void] {
  const t = useTranslations();
  const key = `memoscope-unsaved-${name}`;
  const [value, setValue] = useState<T | undefined>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined,
  );
  useLeaveWarning(value === undefined ? undefined : t('ui.unsaved.leave'));
  const keep = (next?: T): void => {
    if (next === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}
