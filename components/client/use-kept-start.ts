import { useSearchParams } from 'next/navigation';

/** The pages that depend on how Claude Code is started, and the editor, which leads back to one. */
const FOLLOWS_START = /^\/(?:layers|file|diff|edit)\?/;
const START_KEYS = ['cwd', 'addDir', 'touch'];

/** Returns a function that carries this page's way of starting over to another page of the same project. */
export function useKeptStart(): (address: string) => string {
  const here = useSearchParams();
  const start = [...here].filter(([key]) => START_KEYS.includes(key));
  return (address) => {
    if (start.length === 0 || !FOLLOWS_START.test(address)) return address;
    const there = new URLSearchParams(address.slice(address.indexOf('?')));
    const isOwn = there.get('project') !== here.get('project') || START_KEYS.some((key) => there.has(key));
    return isOwn ? address : `${address}&${new URLSearchParams(start)}`;
  };
}
