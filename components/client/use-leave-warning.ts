import { useEffect } from 'react';
/** Asks before a link is followed or the tab is closed, while `question` is set. */
export function useLeaveWarning(question: string | undefined): void {
  useEffect(() => {
    if (!question) return;
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
    window.addEventListener(
      'click',
      (event) => {
        const leaves =
          event.target instanceof Element && event.target.closest('a[href^="/"]') && !event.metaKey && !event.ctrlKey;
        if (!leaves || window.confirm(question)) return;
        event.preventDefault();
        event.stopPropagation();
      },
      options,
    );
    return () => controller.abort();
  }, [question]);
}
