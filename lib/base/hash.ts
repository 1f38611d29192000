export function hashOf(data: string | Uint8Array): string {
  // An import would make every hook load the module, which takes a fifth as long as Node's own start.
  return process.getBuiltinModule('node:crypto').hash('sha256', data);
}

/** Enough of a hash to name a file or to tell things apart. Stored ids are made with it, so it may not change. */
export const shortHash = (data: string | Uint8Array): string => hashOf(data).slice(0, 16);
