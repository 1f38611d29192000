import { yieldToRequests } from '../../base/slices';
import { type Checkout, type PresentFile, readPresent } from '../repository/checkout';
import type { Vocabulary } from './vocabulary';

/** The outcome of one search, from which the next needs to read only the files that have changed. */
export interface NameSearch {
  /** The versions of the files that were there. */
  searched: string[];
  /** Each name that was found, with the version of a file that has it. */
  found: [name: string, version: string][];
  absent: string[];
}

/** Looks for names in the files that a repository has now. */
export async function searchNames(
  checkout: Checkout,
  vocabulary: Vocabulary,
  names: ReadonlySet<string>,
  last?: NameSearch,
): Promise<NameSearch> {
  const files = [...checkout.files.values()].filter(({ path }) => vocabulary.reads(path));
  const versions = new Set(files.map(({ version }) => version));
  const found = new Map(last?.found.filter(([name, version]) => names.has(name) && versions.has(version)));
  const open = new Set([...names].filter((name) => !found.has(name)));
  const [searched, absent] = [new Set(last?.searched), new Set(last?.absent)];
  const hasNewNames = [...open].some((name) => !absent.has(name));
  const search = (file: PresentFile): Promise<void> =>
    readPresent(checkout, file, (bytes) => {
      for (const name of vocabulary.usedIn(bytes, open)) {
        found.set(name, file.version);
        open.delete(name);
      }
    });
  const unread = hasNewNames ? files : files.filter(({ version }) => !searched.has(version));
  for (const file of unread) {
    if (open.size > 0 && file.contentIn === 'disk') await search(file).then(yieldToRequests);
  }
  if (open.size > 0) await Promise.all(unread.filter(({ contentIn }) => contentIn === 'git').map(search));
  return { searched: [...versions], found: [...found], absent: [...open] };
}
