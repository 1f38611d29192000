import { useEffect, useState } from 'react';
import { post, reload } from '@/components/client';
import { followChanges } from './change-stream';

/** A page that has just opened gets its answers first. */
const FIRST_SCREEN_MS = 600;

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}

/** Keeps the page's data current, and returns whether the server can be reached. */
export function useLiveUpdates(project: string | undefined): boolean {
  const [online, setOnline] = useState(true);

  useEffect(() => {
    let following = new AbortController();
    let reloading = false;
    let again = false;
    // One round at a time: a new round would discard the answers that the last is waiting for.
    const update = async (): Promise<void> => {
      again = reloading;
      if (reloading) return;
      reloading = true;
      await reload();
      reloading = false;
      if (again) void update();
    };
    // A browser may put a hidden tab to sleep, so it must not be the one that holds the stream.
    const follow = (): void => {
      following.abort();
      following = new AbortController();
      if (document.hidden) return;
      followChanges(following.signal, (news) => {
        setOnline(news !== 'offline');
        if (news === 'change') void update();
      });
    };
    const catchUp = (): void => {
      follow();
      if (document.hidden) return;
      setOnline(true);
      void update();
    };
    follow();
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      following.abort();
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, []);

  // Source trees are not watched, so they are looked at again when people open a project, reload, or come back.
  useEffect(() => {
    const refresh = (): void => void post('refresh', { project }).catch(() => undefined);
    const opening = project ? setTimeout(refresh, FIRST_SCREEN_MS) : undefined;
    window.addEventListener('focus', refresh);
    return () => {
      clearTimeout(opening);
      window.removeEventListener('focus', refresh);
    };
  }, [project]);
  useEffect(() => {
    const coversAll = !new URLSearchParams(location.search).has('project');
    if (coversAll && wasReloaded()) post('refresh', {}).catch(() => undefined);
  }, []);

  return online;
}
