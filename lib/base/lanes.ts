import { yieldToRequests } from './slices';

/** Each lane takes the next item as soon as it is free, and lets requests in between. The results keep their order. */
export async function inLanes<Item, T>(
  items: readonly Item[],
  lanes: readonly ((item: Item) => Promise<T>)[],
): Promise<T[]> {
  const results: T[] = new Array(items.length);
  const waiting = items.entries();
  const run = async (work: (item: Item) => Promise<T>): Promise<void> => {
    for (const [at, item] of waiting) {
      results[at] = await work(item);
      await yieldToRequests();
    }
  };
  await Promise.all(lanes.map(run));
  return results;
}

/** Several lanes that all do the same. */
export const times = <T>(count: number, lane: T): T[] => Array.from({ length: count }, () => lane);
