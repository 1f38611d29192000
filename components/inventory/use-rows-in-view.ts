import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { type RefObject, useLayoutEffect, useState } from 'react';

const USUAL_ROW_HEIGHT = 54;

/** Where each list was left, by its filter. The browser restores only the scrolling of the page itself. */
const places = new Map<string, { top: number; rows: VirtualItem[] }>();
let cameBackTo: string | undefined;
if (typeof window !== 'undefined') {
  window.addEventListener('popstate', () => {
    cameBackTo = location.href;
  });
  window.addEventListener(
    'click',
    () => {
      cameBackTo = undefined;
    },
    { capture: true },
  );
}

const placeOf = (list: string) => (cameBackTo === location.href ? places.get(list) : undefined);

/** Picks the rows to draw. Another `list` starts at the top, and Back returns to where it was left. */
export function useRowsInView(scroller: RefObject<HTMLElement | null>, list: string, count: number) {
  const [first] = useState(() => placeOf(list));
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 8,
    initialOffset: first?.top,
    initialMeasurementsCache: first?.rows,
  });
  useLayoutEffect(() => {
    virtualizer.scrollToOffset(placeOf(list)?.top ?? 0);
    return () => void places.set(list, { top: virtualizer.scrollOffset ?? 0, rows: virtualizer.takeSnapshot() });
  }, [list, virtualizer]);
  return virtualizer;
}
