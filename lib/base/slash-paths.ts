/** The folder of a relative path with forward slashes. At the top it is ''. */
export const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));

/** The last part of a path with forward slashes. */
export const baseNameOf = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** That part without its extension. */
export const stemOf = (name: string): string => baseNameOf(name).replace(/\.\w+$/, '');

/** Those of some relative paths that lie below a folder, or all for ''. */
export function pathsBelow(folder: string, paths: readonly string[]): readonly string[] {
  const inside = folder && `${folder}/`;
  return paths.filter((path) => path.startsWith(inside));
}
