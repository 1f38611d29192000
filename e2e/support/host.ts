import type { Host } from '../../lib/system/programs/host';

/** A made-up system that holds only `files`, all of them programs. `links` gives the real path of some. */
export function hostWith(platform: 'linux' | 'win32', env: Host['env'], files: string[], links = {}): Host {
  const spelled = (file: string) => (platform === 'win32' ? file.toLowerCase() : file);
  const isProgram = (file: string) => files.map(spelled).includes(spelled(file));
  return {
    platform,
    env,
    home: platform === 'win32' ? 'C:\\Users\\me' : '/home/me',
    files: { isProgram, realPath: (file) => links[file] ?? (isProgram(file) ? file : undefined) },
  };
}
