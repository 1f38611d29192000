/** Makes `join` run again only when one of the items is another. It remembers its last answer for several items. */
export function perList<Item, T>(join: (all: readonly Item[]) => T): (all: readonly Item[]) => T {
  let last: { all: readonly Item[]; value: T } | undefined;
  return (all) => {
    if (all.length <= 1) return join(all);
    if (last?.all.length !== all.length || last.all.some((each, at) => each !== all[at]))
      last = { all, value: join(all) };
    return last.value;
  };
}
