import { useEffect, useState } from 'react';

/** As long as a double click can last, so that its second half never decides what comes next. */
const IN_VIEW_MS = 500;

/** Whether something has been in view for long enough to be decided on. */
export function useHasBeenSeen(isShown: boolean): boolean {
  const [wasSeen, setWasSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWasSeen(isShown), IN_VIEW_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  return wasSeen;
}
