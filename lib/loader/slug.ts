export const MAX_SLUG_LENGTH = 200;

export function encodeName(name: string): string {
  return name.replace(/[^a-zA-Z0-9]/g, '-');
}

/** The hash that Claude Code ends a long slug with. */
export function shortHashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return Math.abs(hash).toString(36);
}

/** The name of a project's folder under `CONFIG/projects`. It cannot be turned back into the path. */
export function slugOf(projectPath: string, platform: NodeJS.Platform): string {
  const path = platform === 'darwin' ? projectPath.normalize('NFC') : projectPath;
  const slug = encodeName(path);
  if (slug.length <= MAX_SLUG_LENGTH) return slug;
  return `${slug.slice(0, MAX_SLUG_LENGTH)}-${shortHashOf(path)}`;
}

/** The same for all spellings of one path: Windows and macOS ignore letter case, and macOS composition too. */
export function pathKey(path: string, platform: NodeJS.Platform): string {
  if (platform === 'win32') return path.toLowerCase();
  return platform === 'darwin' ? path.normalize('NFC').toLowerCase() : path;
}
