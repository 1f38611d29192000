// Some hunks of an item cannot be decided alone: a note goes with its index line, and moved text with its source.

import { linesOf } from '../document/edit/text-edits';
import { gainedBy, lostBy, survivesIn } from './clean-ups';
import { type Part, textsOf } from './file-change';
import type { Hunk } from './hunks';
import type { Item } from './items';
import { hasWords, textsAt } from './take-back';

function linesIn(dataDir: string, { change, hunks }: Part, side: 'added' | 'removed'): string[] {
  const lines = linesOf(textsOf(dataDir, change)?.[side === 'added' ? 'after' : 'before'] ?? '');
  return hunks.flatMap((hunk) => textsAt(lines, hunk[side])).filter(hasWords);
}

/** The hunks of `source` that took away text which `target` holds. */
function sourcesOf(dataDir: string, target: Part, source: Part): Hunk[] {
  if (source.change === target.change) {
    const [old, added] = [linesOf(textsOf(dataDir, source.change)?.before ?? ''), linesIn(dataDir, target, 'added')];
    const moved = new Set(added);
    return source.hunks.filter(({ removed }) => textsAt(old, removed).some((line) => moved.has(line)));
  }
  const isHeld = survivesIn(gainedBy(dataDir, target));
  return lostBy(dataDir, source).flatMap((line) => (isHeld(line) ? line.hunk : []));
}

const partsAmong = ({ parts }: Item, test: (hunk: Hunk) => boolean): Part[] =>
  parts.map(({ change, hunks }) => ({ change, hunks: hunks.filter(test) })).filter(({ hunks }) => hunks.length > 0);

const hunksIn = (parts: readonly Part[]): Hunk[] => parts.flatMap(({ hunks }) => hunks);

/** The chosen hunks, with the index lines of each note that comes or goes among them. */
export function withIndexLines(items: readonly Item[], chosen: readonly Part[]): Part[] {
  const all = new Set(hunksIn(chosen));
  return items.flatMap((item) =>
    partsAmong(item, (hunk) => {
      const note = item.owners.get(hunk);
      return all.has(hunk) || (!!note && note.kind !== 'changed' && note.hunks.every((each) => all.has(each)));
    }),
  );
}

/** The chosen hunks with those that must go with them. `isWider` if other text than index lines comes along. */
export function withCompanions(dataDir: string, items: readonly Item[], chosen: readonly Part[]) {
  const all = new Set(hunksIn(chosen));
  const partsOf = (item: Item, isChosen: boolean): Part[] => partsAmong(item, (hunk) => all.has(hunk) === isChosen);
  const size = all.size;
  for (const item of items) {
    for (let known = 0; known < all.size; ) {
      known = all.size;
      for (const source of partsOf(item, false))
        for (const target of partsOf(item, true)) for (const hunk of sourcesOf(dataDir, target, source)) all.add(hunk);
    }
  }
  const parts = items.flatMap((item) => partsOf(item, true));
  return { parts: withIndexLines(items, parts), isWider: all.size > size };
}
