import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** A folder layout, in the format of the conformance cases (see e2e/conformance/README.md). */
export interface Layout {
  files?: Record<string, string | { base64: string } | { repeat: string; times: number } | { json: unknown }>;
  symlinks?: Record<string, string>;
  git?: string[][];
  /** Made in `app` before `files` are written, at noon of their days. A file that is null is deleted. */
  commits?: { day: string; message?: string; files: Record<string, string | null> }[];
  /** The day on which a file was last saved. */
  times?: Record<string, string>;
  cwd?: string;
  env?: Record<string, string>;
  addDirs?: string[];
  touch?: string;
}

/** The auto memory folder of the default project, `app`. */
export const MEMORY = 'home/.claude/projects/{slug}-app/memory';

/** Fills in `{root}` and `{slug}`, the root as it appears in the name of a project's folder. */
export function expand(text: string, root: string) {
  return text.replaceAll('{root}', root).replaceAll('{slug}', root.replace(/[^a-zA-Z0-9]/g, '-'));
}

type FileContent = NonNullable<Layout['files']>[string];

function bytesOf(content: FileContent, root: string) {
  if (typeof content === 'string') return expand(content, root);
  if ('base64' in content) return Buffer.from(content.base64, 'base64');
  return 'repeat' in content ? content.repeat.repeat(content.times) : expand(JSON.stringify(content.json), root);
}

/** Writes a layout under `root`, and says where and how to start in it. */
export function layOut(layout: Layout, root: string) {
  const at = (name: string) => path.resolve(root, expand(name, root));
  const folder = (dir: string) => {
    fs.mkdirSync(dir, { recursive: true });
    return dir;
  };
  const write = (name: string, content: FileContent | Buffer) => {
    folder(path.dirname(at(name)));
    fs.writeFileSync(at(name), Buffer.isBuffer(content) ? content : bytesOf(content, root));
  };
  const home = folder(at('home'));
  const git = (dir: string, args: string[], env = {}) => {
    const identity = ['-c', 'user.name=case', '-c', 'user.email=case@example.com', '-c', 'protocol.file.allow=always'];
    const options = {
      cwd: folder(at(dir)),
      env: { PATH: process.env.PATH, HOME: home, ...env } as unknown as NodeJS.ProcessEnv,
      stdio: 'pipe' as const,
    };
    return execFileSync('git', [...identity, ...args.map((arg) => expand(arg, root))], options).toString();
  };

  for (const [dir = '', ...args] of layout.git ?? []) git(dir, args);
  const noonOf = (day: string) => new Date(`${day}T12:00:00Z`);
  for (const { day, message = 'Work', files } of layout.commits ?? []) {
    for (const [name, content] of Object.entries(files))
      if (content === null) fs.rmSync(at(`app/${name}`), { recursive: true });
      else write(`app/${name}`, content);
    const date = noonOf(day).toISOString();
    git('app', ['init', '-q', '-b', 'main']);
    git('app', ['add', '-A']);
    git('app', ['commit', '-qm', message], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  }
  for (const [name, content] of Object.entries(layout.files ?? {})) write(name, content);
  for (const [name, day] of Object.entries(layout.times ?? {})) fs.utimesSync(at(name), noonOf(day), noonOf(day));
  for (const [link, target] of Object.entries(layout.symlinks ?? {})) {
    folder(path.dirname(at(link)));
    fs.symlinkSync(expand(target, root), at(link));
  }
  const variables = Object.entries(layout.env ?? {}).map(([name, value]) => [name, expand(value, root)]);
  return {
    root,
    home,
    cwd: folder(at(layout.cwd ?? 'app')),
    managedDir: folder(at('managed')),
    dataDir: at('data'),
    env: { HOME: home, ...Object.fromEntries(variables) } as Record<string, string>,
    addDirs: (layout.addDirs ?? []).map(at),
    touch: layout.touch && at(layout.touch),
    at,
    write,
    git,
    read: (name: string) => fs.readFileSync(at(name), 'utf8'),
  };
}

export type Scratch = ReturnType<typeof layOut>;
