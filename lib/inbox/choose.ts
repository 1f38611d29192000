// From the ids that people give to the hunks that they decide on.

import { groupBy } from '../base/group-by';
import { Refusal } from '../base/refusal';
import type { Decision } from '../history/applied-plans';
import { KEPT, waitingTests } from '../history/decisions';
import { historyOf, type Version } from '../history/versions';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import type { FileChange, Part } from './file-change';
import type { Hunk } from './hunks';
import { type Item, listItems } from './items';

export const hunkId = (change: FileChange, hunk: Hunk): string => `${change.id}.${hunk.number + 1}`;

/** The waiting hunks that ids of items or of hunks name, one part a change. With `lenient`, other ids are passed over. */
export async function chooseParts(catalogue: Catalogue, ids: readonly string[], lenient = false) {
  const named = new Map<string, { item: Item; parts: Part[] }>();
  for (const item of await listItems(catalogue)) {
    named.set(item.id, { item, parts: item.parts });
    for (const { change, hunks } of item.parts)
      for (const hunk of hunks) named.set(hunkId(change, hunk), { item, parts: [{ change, hunks: [hunk] }] });
  }
  const unknown = ids.find((id) => !named.has(id));
  if (unknown !== undefined && !lenient) throw new Refusal(404, 'inbox.unknown', { id: unknown });
  const chosen = ids.flatMap((id) => named.get(id) ?? []);
  const chosenParts = chosen.flatMap(({ parts }) => parts);
  const byChange = groupBy(chosenParts, ({ change }) => change);
  return {
    items: [...new Set(chosen.map(({ item }) => item))],
    parts: [...byChange].map(([change, some]) => ({ change, hunks: [...new Set(some.flatMap(({ hunks }) => hunks))] })),
  };
}

const versionOf = (store: Store, { path, id }: FileChange): Version | undefined =>
  historyOf(store, path)?.versions.find(({ inbox }) => inbox?.id === id);

/** Returns a function that gives a change's minor hunks, once a part holds the last of its others that wait. */
export function minorHunks(store: Store): (part: Part) => Hunk[] {
  const { hunkWaits } = waitingTests(store);
  return ({ change, hunks }) => {
    const [version, chosen] = [versionOf(store, change), new Set(hunks)];
    const rest = change.hunks.filter((hunk) => !chosen.has(hunk) && (!version || hunkWaits(version, hunk.number)));
    return rest.every(({ isMinor }) => isMinor) ? rest : [];
  };
}

export const isPartlyKept = (store: Store, change: FileChange): boolean =>
  Object.values(versionOf(store, change)?.inbox?.decided ?? {}).includes(KEPT);

export function decisionsOn(store: Store, parts: readonly Part[]): Decision[] {
  const minorOf = minorHunks(store);
  return parts.flatMap((part) => {
    const { path, id, hunks: all } = part.change;
    const hunks = id ? [...part.hunks, ...minorOf(part)] : [];
    return hunks.map(({ number }) => ({ path, version: id, hunk: number, of: all.length }));
  });
}
