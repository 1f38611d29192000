/** The last item whose number is not past `most`. The items' numbers rise. */
export function lastUpTo<T>(items: readonly T[], numberOf: (item: T) => number, most: number): T | undefined {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (numberOf(items[middle] as T) <= most) low = middle;
    else high = middle - 1;
  }
  return low < 0 ? undefined : items[low];
}
