export function hashOf(data: string | Uint8Array): string {
  // An import would make every hook load the module, which takes a fifth as long as Node's own start.
  return process.getBuiltinModule('node:crypto').hash('sha256', data);
}
