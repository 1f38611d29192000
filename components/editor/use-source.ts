import { useEffect, useId, useState } from 'react';
import useSWR from 'swr';
import { type Output, useApi, useQuery } from '@/components/client';
import { draftToResume } from './draft-keeper';

/** The file in the editor. One that is gone has no hash, and only what is still known of it. */
export type Source = Partial<Pick<Output<'source'>, 'project' | 'layer' | 'role' | 'agent' | 'locked'>> & {
  path: string;
  text: string;
  hash: string | null;
  /** When the editor opened it. */
  since: number;
};

/** A file as it is on disk now, and the draft to go on with. When the file is renamed, the address follows it. */
export function useSource(project: string | undefined, path: string) {
  const { set } = useQuery();
  const [since] = useState(Date.now);
  const { data, error, mutate } = useApi('source', { project, path });
  // Asked once for each opening: a cached answer could bring back a draft that has been saved since.
  const opened = useSWR(['draft', useId()], () => Promise.all([draftToResume(path), mutate()]));
  const draft = opened.data?.[0];
  const movedTo = useApi('source/moved', { path, since, hash: data?.hash ?? draft?.base ?? undefined }).data?.path;
  useEffect(() => {
    if (movedTo) set({ path: movedTo });
  }, [movedTo, set]);

  const isGone = error?.code === 'error.unknownFile';
  const known = data ?? (isGone && draft ? { project, path, text: draft.baseText ?? '', hash: null } : undefined);
  const source: Source | undefined = known && { ...known, hash: isGone ? null : known.hash, since };
  return { source: opened.data && source, draft, error: error ?? opened.error };
}
