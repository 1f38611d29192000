// A folder that has lost its memory by accident looks like one that was cleaned up. Only people can tell, so they are asked.

import { groupBy } from '../base/group-by';
import { INDEX_NAME } from '../loader/index-cut';
import type { Pair, TextOf } from './pairs';

/** What people say of an emptied folder: bring its files back, or delete them everywhere. */
export type EmptiedAnswer = 'restore' | 'delete';

/** Each of these carries a whole folder or layer. */
const MAIN_FILES = [INDEX_NAME, 'CLAUDE.md'];

/** The files at stake if this side has lost a main file, or most of its notes, rules or archive. Otherwise none. */
export function lostFiles(pairs: readonly Pair[], textOf: TextOf, wasEmptied: boolean): Pair[] {
  const isBlank = (blob: string): boolean => textOf(blob)?.trim() === '';
  const shared = pairs.filter(({ base, theirs }) => base && theirs && !isBlank(theirs.blob));
  const gone = new Set(shared.filter(({ ours }) => !ours || isBlank(ours.blob)));
  const kindOf = ({ base: { name } = { name: '', blob: '' } }: Pair): string =>
    MAIN_FILES.includes(name) ? 'main' : name.startsWith('archive/') ? 'archive' : 'notes';
  const isEmptied = [...groupBy(shared, kindOf)].some(([kind, some]) => {
    const count = some.filter((pair) => gone.has(pair)).length;
    return kind === 'main' || gone.size === shared.length ? count > 0 : count > Math.max(1, some.length / 2);
  });
  // An index or a note that was written afresh in the empty folder continues nothing.
  const isAfresh = ({ name, base, ours }: Pair): boolean =>
    ours?.blob !== base?.blob && (wasEmptied || name === INDEX_NAME);
  return isEmptied || wasEmptied ? shared.filter((pair) => gone.has(pair) || isAfresh(pair)) : [];
}
