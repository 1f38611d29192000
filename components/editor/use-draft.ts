import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import useSWR from 'swr';
import { href } from '@/components/client';
import { type DraftContent, DraftKeeper, fetchDrafts } from './draft-keeper';

/** Keeps `draft` in Memoscope's data folder, in place of the one that was `resumed`. Null removes it. */
export function useDraft(path: string, draft: DraftContent, resumed: string | undefined) {
  const [stored, setStored] = useState<DraftContent | 'failed'>(null);
  const [keeper] = useState(() => new DraftKeeper(path, resumed, setStored));
  // A layout effect ends before the next editor looks for a draft to resume, which an ordinary effect does not.
  useLayoutEffect(() => keeper.open(), [keeper]);
  useEffect(() => keeper.set(draft), [keeper, draft]);

  // The key is a route's address, so that it is asked again after every change.
  const { data: listed } = useSWR(href('/api/draft', { path, editor: keeper.id }), async () => ({
    drafts: await fetchDrafts(path),
    at: Date.now(),
  }));
  const restoreIfMissing = useEffectEvent(() => {
    if (draft && stored === draft && !listed?.drafts.some(({ id }) => id === keeper.id)) keeper.sendAgain();
  });
  useEffect(() => listed && restoreIfMissing(), [listed]);

  return {
    status: stored === 'failed' ? 'notKept' : stored === draft ? 'kept' : 'unsaved',
    /** The file's drafts from other tabs, open or closed. */
    others: listed?.drafts.filter(({ id }) => id !== keeper.id && id !== resumed) ?? [],
  } as const;
}
