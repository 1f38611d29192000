/** A path as people write it: from `~` if it lies in the home folder. */
export function shortPath(path: string, home: string): string {
  if (path === home) return '~';
  return path.startsWith(home) && /[\\/]/.test(path.charAt(home.length)) ? `~${path.slice(home.length)}` : path;
}
