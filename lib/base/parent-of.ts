/** The folder of a relative path with forward slashes. At the top it is ''. */
export const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));
