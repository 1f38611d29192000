import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { type RefObject, useLayoutEffect } from 'react';

const USUAL_ROW_HEIGHT = 54;

/** Where each list was left, by its filter. The browser restores only the scrolling of the page itself. */
const places = new Map<string, { top: number; rows: VirtualItem[] }>();

/** The router draws the earlier page before this module hears of Back, so a list may be on screen by then. */
let onBack: (() => void) | undefined;
let cameBackTo: string | undefined;
window.addEventListener('popstate', () => {
  cameBackTo = location.href;
  onBack?.();
});
window.addEventListener(
  'click',
  () => {
    cameBackTo = undefined;
  },
  { capture: true },
);

/** Picks the rows to draw. Another `list` starts at the top, and Back returns to where it was left. */
export function useRowsInView(scroller: RefObject<HTMLElement | null>, list: string, count: number) {
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 8,
    initialMeasurementsCache: places.get(list)?.rows,
  });
  useLayoutEffect(() => {
    const goToPlace = (): void =>
      virtualizer.scrollToOffset((cameBackTo === location.href && places.get(list)?.top) || 0);
    goToPlace();
    onBack = goToPlace;
    return () => {
      onBack = undefined;
      places.set(list, { top: virtualizer.scrollOffset ?? 0, rows: virtualizer.takeSnapshot() });
    };
  }, [list, virtualizer]);
  return virtualizer;
}
