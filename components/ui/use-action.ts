import { useState } from 'react';
import { reload } from '@/components/client';
import { toast } from './toast';

/** Wraps a request that a control makes: `busy` while it runs, a toast if it fails, and fresh data afterwards. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  const run = async (...args: Args): Promise<void> => {
    setBusy(true);
    try {
      await work(...args);
      await reload();
    } catch (error) {
      toast((error as Error).message, { tone: 'danger' });
    } finally {
      setBusy(false);
    }
  };
  return { run, busy };
}
