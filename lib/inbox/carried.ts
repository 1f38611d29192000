// A tidy-up or a repair may have carried a change's text into another file, where a rejection would not reach it.

import { splitLines } from '../document/lines';
import { MemoryDocument } from '../document/model';
import type { ListedPlan } from '../history/applied-plans';
import type { Environment } from '../store/environment';
import { storedText } from '../store/objects';
import { type Part, textsOf } from './file-change';
import { hasWords } from './take-back';

const linesIn = (text = ''): Set<string> => new Set(splitLines(text).map((line) => line.trim()));

/** The file that a later plan gave a part's lines, and that still has one. Of a file that is gone, all lines count. */
export function carriedTo({ disk, store }: Environment, plans: readonly ListedPlan[], { change, hunks }: Part) {
  const targets = plans
    .filter(({ at, undone, steps }) => at > change.at && !undone && steps.some(({ path }) => path === change.path))
    // A file that was only moved is followed, and an undo or a rejection only puts texts back.
    .flatMap(({ steps, undoes, rejects }) => (undoes || rejects ? [] : steps))
    .filter(({ path, movedFrom, machine }) => path !== change.path && !movedFrom && !machine);
  if (targets.length === 0) return undefined;
  const [added, now] = [new Set(hunks.flatMap((hunk) => hunk.added)), disk.text(change.path)];
  const staying = linesIn(now);
  const own = new MemoryDocument(textsOf(store.dataDir, change)?.after ?? '').lines
    .filter(({ kind, number }) => kind !== 'frontmatter' && (now === undefined || added.has(number)))
    .map(({ text }) => text.trim())
    .filter((line) => hasWords(line) && !staying.has(line));
  return targets.find(({ path, before }) => {
    const [had, has] = [linesIn(storedText(store.dataDir, before)), linesIn(disk.text(path))];
    return own.some((line) => has.has(line) && !had.has(line));
  })?.path;
}
