import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { askBeforeReplacing } from './dialog-host';

const CHOICES = 'select, [type=checkbox], [type=radio]';

/** Notices typing anywhere in a dialog, and from then on holds back what would close it until the person agrees. */
export function useTypedText() {
  const [hasTyped, setHasTyped] = useState(false);
  const [waiting, setWaiting] = useState<{ proceed(): void }>();
  const lastField = useRef<HTMLElement>(undefined);
  useEffect(() => {
    if (!hasTyped) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    const stopAsking = askBeforeReplacing((proceed) => setWaiting({ proceed }));
    return () => {
      window.removeEventListener('beforeunload', warn);
      stopAsking();
    };
  }, [hasTyped]);
  return {
    isAsking: waiting !== undefined,
    onInput({ target }: SyntheticEvent): void {
      if (!(target instanceof HTMLElement) || target.matches(CHOICES)) return;
      if (target === document.activeElement) lastField.current = target;
      setHasTyped(true);
    },
    leave: (proceed: () => void): void => (hasTyped ? setWaiting({ proceed }) : proceed()),
    discard: (): void => waiting?.proceed(),
    stay(): void {
      setWaiting(undefined);
      lastField.current?.focus();
    },
  };
}
