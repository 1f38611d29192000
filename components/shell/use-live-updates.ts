import { useEffect, useState } from 'react';
import { post, reload } from '@/components/client';

const RECONNECT_MS = 1500;

/** Keeps the page's data current, and returns whether the server can be reached. */
export function useLiveUpdates(project: string | undefined): boolean {
  const [online, setOnline] = useState(true);

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;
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
    const disconnect = (): void => {
      clearTimeout(retry);
      source?.close();
    };
    // A browser allows six connections to one server, so a hidden tab gives its stream up.
    const connect = (): void => {
      disconnect();
      if (document.hidden) return;
      source = new EventSource('/api/events');
      source.onmessage = () => {
        setOnline(true);
        void update();
      };
      source.onerror = () => {
        disconnect();
        setOnline(false);
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    };
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      disconnect();
      document.removeEventListener('visibilitychange', connect);
    };
  }, []);

  // Source trees are not watched, so they are looked at again when people come back to the page.
  useEffect(() => {
    const refresh = (): void => void post('refresh', { project }).catch(() => undefined);
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [project]);

  return online;
}
