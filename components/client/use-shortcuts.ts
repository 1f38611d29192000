import { useEffect, useEffectEvent } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu]';

/**
 * Binds keys in tinykeys' spelling, such as `KeyJ` or `$mod+KeyS`. Name letters by their code, so that they also work
 * with a Korean or Japanese layout. A key without `$mod` rests while a field or a dialog has the focus.
 */
export function useShortcuts(bindings: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.isComposing) return;
    const isTaken = event.target instanceof Element && event.target.closest(TAKES_KEYS) !== null;
    for (const [keys, handle] of Object.entries(bindings)) {
      const [press] = parseKeybinding(keys);
      if (!handle || !press || !matchKeyBindingPress(event, press) || (isTaken && !keys.includes('$mod'))) continue;
      event.preventDefault();
      handle(event);
    }
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

export const modifierKey = (): string => (/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl');
