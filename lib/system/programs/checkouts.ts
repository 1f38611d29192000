import { contains, filesOf, type Host, pathsOf } from './host';

/**
 * A folder and those above it that could have been cloned or unpacked. The home folder and what lies above it are
 * the user's own, even where they keep their dotfiles in a repository.
 */
function foreignAncestors(host: Host, folder: string): string[] {
  const parent = pathsOf(host).dirname(folder);
  const homes = [host.home, filesOf(host).realPath(host.home) ?? host.home];
  if (parent === folder || homes.some((home) => contains(host, folder, home))) return [];
  return [folder, ...foreignAncestors(host, parent)];
}

/** The outermost repository around a folder, so that a submodule does not hide the checkout that holds it. */
function repositoryAround(host: Host, folder: string): string | undefined {
  return foreignAncestors(host, folder).findLast((each) => filesOf(host).realPath(pathsOf(host).join(each, '.git')));
}

/**
 * Returns a test of whether a checkout could have supplied a path. The checkouts are those around `folders`; outside
 * git, the folder itself counts. So does any repository's `node_modules/.bin`, which npm puts on PATH unasked.
 */
export function checkoutTest(host: Host, folders: readonly string[]): (file: string) => boolean {
  const spellings = (file: string): string[] => [...new Set([file, filesOf(host).realPath(file) ?? file])];
  const checkouts = folders
    .flatMap(spellings)
    .flatMap((folder) => repositoryAround(host, folder) ?? foreignAncestors(host, folder)[0] ?? []);
  const isSupplied = (file: string): boolean =>
    checkouts.some((checkout) => contains(host, checkout, file)) ||
    (/[\\/]node_modules[\\/]\.bin[\\/]?$/.test(file) && repositoryAround(host, file) !== undefined);
  return (file) => spellings(file).some(isSupplied);
}
