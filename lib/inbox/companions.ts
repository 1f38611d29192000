// Some hunks of an item cannot be rejected alone: a note goes with its index line, and moved text with its source.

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

/** The chosen hunks with those that must go with them. `isWider` if other text than index lines comes along. */
export function withCompanions(dataDir: string, items: readonly Item[], chosen: readonly Part[]) {
  const all = new Set(chosen.flatMap(({ hunks }) => hunks));
  const partsOf = ({ parts }: Item, isChosen: boolean): Part[] =>
    parts
      .map(({ change, hunks }) => ({ change, hunks: hunks.filter((hunk) => all.has(hunk) === isChosen) }))
      .filter(({ hunks }) => hunks.length > 0);
  const size = all.size;
  for (const item of items) {
    for (let known = 0; known < all.size; ) {
      known = all.size;
      for (const source of partsOf(item, false))
        for (const target of partsOf(item, true)) for (const hunk of sourcesOf(dataDir, target, source)) all.add(hunk);
    }
  }
  const isWider = all.size > size;
  for (const item of items) {
    for (const hunk of item.parts.flatMap(({ hunks }) => hunks)) {
      const note = item.owners.get(hunk);
      if (note && note.kind !== 'changed' && note.hunks.every((each) => all.has(each))) all.add(hunk);
    }
  }
  return { parts: items.flatMap((item) => partsOf(item, true)), isWider };
}
