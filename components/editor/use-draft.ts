import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { RouteInput } from '@/components/client';
import { post } from '@/components/client';

const PAUSE_MS = 300;
const RETRY_MS = 2000;

type Draft = RouteInput<'draft/keep'>['draft'];

/** Keeps unsaved text in Memoscope's data folder, and removes it once `text` is undefined. Returns whether it is stored. */
export function useDraft(path: string, text: string | undefined, base: string): boolean {
  const draft = useMemo((): Draft => (text === undefined ? null : { text, base }), [text, base]);
  const [stored, setStored] = useState(draft);
  const [failures, setFailures] = useState(0);
  // One request after another, so that an old draft cannot land after its removal.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const hasWritten = useRef(false);
  const keep = useEffectEvent(() => {
    // An editor that was only looked at leaves alone what another tab has stored.
    hasWritten.current ||= draft !== null;
    if (!hasWritten.current) return;
    queue.current = queue.current
      .then(() => post('draft/keep', { path, draft }))
      .then(
        () => {
          setStored(draft);
          setFailures(0);
        },
        () => setFailures((count) => count + 1),
      );
  });

  useEffect(() => {
    const timer = setTimeout(keep, failures > 0 ? RETRY_MS : draft ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [draft, failures]);
  useEffect(() => () => keep(), []);
  return stored === draft;
}
