export type Query = Record<string, string | number | boolean | null | undefined | readonly (string | number)[]>;

/** An address with a query. Empty values are left out, and a list repeats its key. */
export function href(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value]
      .flat()
      .filter((each) => each !== undefined && each !== null && each !== '')
      .map((each) => [key, String(each)]),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}
