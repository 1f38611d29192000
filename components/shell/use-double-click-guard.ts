import { useEffect } from 'react';

/**
 * Keeps the second half of a double click from pressing a control that the first half did not press. The first may have
 * removed its row or opened a dialog, so that another button now lies under the pointer.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let pressed: Element | null = null;
    const onClick = (event: MouseEvent): void => {
      const control =
        event.target instanceof Element ? event.target.closest('button, a, summary, [role=menuitem]') : null;
      if (event.detail <= 1) pressed = control;
      else if (control && control !== pressed) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    window.addEventListener('click', onClick, true);
    return () => window.removeEventListener('click', onClick, true);
  }, []);
}
