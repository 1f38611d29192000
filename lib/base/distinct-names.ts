import { groupBy } from './group-by';

/** The nearest folder above each path that tells it from the others, or where none does, the whole way to it. */
function distinctParents(paths: readonly string[]): string[] {
  const folders = paths.map((path) => path.split(/[\\/]/).slice(0, -1));
  return folders.map((own, at) => {
    const others = folders.filter((_, other) => other !== at);
    const differs = (up: number): boolean => others.every((other) => other.at(-up) !== own.at(-up));
    const up = own.findIndex((_, step) => differs(step + 1)) + 1;
    return (up > 0 && own.at(-up)) || own.join('/') || '/';
  });
}

/** A name for each path. Where several share one, each gets its place added, as in `api (client-a)`. */
export function distinctNames(all: readonly { path: string; name: string }[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, same] of groupBy(all, (each) => each.name)) {
    const places = same.length > 1 ? distinctParents(same.map(({ path }) => path)) : [];
    for (const [at, { path }] of same.entries()) names.set(path, places[at] ? `${name} (${places[at]})` : name);
  }
  return names;
}
