import { useSearchParams } from 'next/navigation';
import { useCallback } from 'react';
import { href, type Query } from './href';

/** The page's state in the address. `set` changes the given keys in place; `push` also adds a history entry. */
export function useQuery() {
  const params = useSearchParams();
  const set = useCallback((changes: Query, { push = false } = {}): void => {
    const now = new URLSearchParams(location.search);
    const kept = Object.fromEntries([...now.keys()].map((key) => [key, now.getAll(key)]));
    history[push ? 'pushState' : 'replaceState'](null, '', href(location.pathname, { ...kept, ...changes }));
  }, []);
  return {
    get: (key: string): string | undefined => params.get(key) || undefined,
    all: (key: string): string[] => params.getAll(key),
    /** The value if it is one of `choices`. */
    oneOf: <T extends string>(key: string, choices: readonly T[]): T | undefined =>
      choices.find((choice) => choice === params.get(key)),
    set,
  };
}

/** The project that the page is about. Without one, a page that can covers all. */
export function useProject(): string | undefined {
  return useQuery().get('project');
}
