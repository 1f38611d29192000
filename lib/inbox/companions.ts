// Some hunks of an item cannot be decided alone: a note goes with its index line, and moved text with its source.

import path from 'node:path';
import { groupBy } from '../base/group-by';
import { remembered } from '../base/remembered';
import { linesOf } from '../document/edit/text-edits';
import { KEPT } from '../history/decisions';
import { historyRecordOf } from '../history/versions';
import type { Store } from '../store/store';
import { BURST_MS, gainedBy, lostBy, mostlySurvive, survivesIn } from './clean-ups';
import { gapBetween, isIndex, outlineOf, type Part, partsWith, textsOf, whole, withHunks } from './file-change';
import type { Hunk } from './hunks';
import type { Item } from './items';
import { hasWords, textsAt } from './take-back';

/** The hunks of `source` that took away text which `target` holds. */
function sourcesOf(dataDir: string, target: Part, source: Part): Hunk[] {
  if (source.change === target.change) {
    const { before = '', after = '' } = textsOf(dataDir, source.change) ?? {};
    const [old, written] = [linesOf(before), linesOf(after)];
    const moved = new Set(target.hunks.flatMap(({ added }) => textsAt(written, added)).filter(hasWords));
    return source.hunks.filter(({ removed }) => textsAt(old, removed).some((line) => moved.has(line)));
  }
  const isHeld = survivesIn(gainedBy(dataDir, target));
  return lostBy(dataDir, source).flatMap((line) => (isHeld(line) ? line.hunk : []));
}

const hunksIn = (parts: readonly Part[]): Hunk[] => parts.flatMap(({ hunks }) => hunks);

/** The chosen hunks, with the index lines of each note that comes or goes among them. */
export function withIndexLines(items: readonly Item[], chosen: readonly Part[]): Part[] {
  const all = new Set(hunksIn(chosen));
  return items.flatMap((item) =>
    partsWith(item.parts, (hunk) => {
      const note = item.owners.get(hunk);
      return all.has(hunk) || (!!note && note.kind !== 'changed' && note.hunks.every((each) => all.has(each)));
    }),
  );
}

/** The chosen hunks with those that must go with them. `isWider` if other text than index lines comes along. */
export function withCompanions(dataDir: string, items: readonly Item[], chosen: readonly Part[]) {
  const all = new Set(hunksIn(chosen));
  const partsOf = ({ parts }: Item, isChosen: boolean) => partsWith(parts, (hunk) => all.has(hunk) === isChosen);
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

/** The notes whose deletion people have kept, and most of whose lines live on in one of `parts`. */
export async function keptSourcesOf(store: Store, parts: readonly Part[]): Promise<string[]> {
  const written = parts.filter(({ change }) => change.kind !== 'removed' && !isIndex(change));
  const sources: string[] = [];
  for (const [folder, heirs] of groupBy(written, ({ change }) => path.dirname(change.path))) {
    const gainOf = remembered((heir: Part) => gainedBy(store.dataDir, heir));
    for (const file of store.read(historyRecordOf(folder)).files) {
      const last = file.versions.at(-1);
      if (last?.hash !== null || last.inbox?.decided?.[0] !== KEPT) continue;
      const outline = outlineOf({ ...file, path: path.join(folder, file.name) }, last);
      const near = heirs.filter(({ change }) => gapBetween(change, outline) <= BURST_MS);
      const lines = near.length > 0 ? lostBy(store.dataDir, whole(await withHunks(store.dataDir, outline))) : [];
      if (lines.length > 0 && near.some((heir) => mostlySurvive(lines, gainOf(heir)))) sources.push(outline.path);
    }
  }
  return sources;
}
