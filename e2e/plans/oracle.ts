// What Claude gets from the generated folders, worked out from the files alone. It shares no code with Memoscope, and
// knows only as much Markdown as the generator writes.

import fs from 'node:fs';
import path from 'node:path';

const isFile = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
const read = (file: string) =>
  fs
    .readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');
const bodyOf = (file: string) =>
  read(file)
    .replace(/^---\n[\s\S]*?\n---\n?/, '')
    .trim();
const proseOf = (file: string) => bodyOf(file).replace(/^```[\s\S]*?^```/gm, '');

export const filesBelow = (folder: string) =>
  (fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => path.join(folder, name))
    .filter(isFile);

export function observe(root: string, name: string) {
  const [project, config] = [path.join(root, name), path.join(root, 'home/.claude')];
  const settings = Object.assign(
    {},
    ...[`${config}/settings.json`, `${project}/.claude/settings.json`, `${project}/.claude/settings.local.json`]
      .filter(isFile)
      .map((file) => JSON.parse(read(file))),
  );
  const memory: string =
    settings.autoMemoryDirectory?.replace('~', `${root}/home`) ??
    `${config}/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}/memory`;
  const lines: { text: string; scope: string }[] = [];
  const [loaded, deadImports, deadLinks] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const take = (texts: string[], scope: string) =>
    lines.push(...texts.filter((text) => /[\p{L}\p{N}]/u.test(text)).map((text) => ({ text: text.trim(), scope })));

  const load = (file: string, scope = 'start') => {
    if (!isFile(file) || loaded.has(file) || settings.claudeMdExcludes?.includes(file)) return;
    loaded.add(file);
    take(bodyOf(file).split('\n'), /^---\npaths:\n(.*)/.exec(read(file))?.[1] ?? scope);
    for (const [, written] of proseOf(file).matchAll(/(?:^|[\s*])@((?:\\ |[^\s*])+\.md)/g)) {
      const target = path.resolve(file, '..', written.replaceAll('\\ ', ' '));
      if (!isFile(target)) deadImports.add(file);
      load(target, scope);
    }
  };
  const rules = [config, `${project}/.claude`].flatMap((folder) => filesBelow(`${folder}/rules`));
  for (const file of [`${config}/CLAUDE.md`, `${project}/CLAUDE.md`, ...rules, `${project}/CLAUDE.local.md`])
    load(file);
  load(`${project}/src/CLAUDE.md`, 'src');
  if (settings.autoMemoryEnabled !== false && isFile(`${memory}/MEMORY.md`))
    take(bodyOf(`${memory}/MEMORY.md`).split('\n').slice(0, 200), 'start');

  const notes = filesBelow(memory).filter((file) => file.endsWith('.md'));
  const titles = notes.flatMap((file) => [path.basename(file, '.md'), /^name: (.*)/m.exec(read(file))?.[1]]);
  for (const file of [...loaded, ...notes.filter((each) => !each.includes('/archive/'))]) {
    for (const [, target] of proseOf(file).matchAll(/\]\(<?([^)>#]+)/g))
      if (!fs.existsSync(path.resolve(file, '..', decodeURI(target)))) deadLinks.add(`${file} ${decodeURI(target)}`);
    for (const [, target] of proseOf(file).matchAll(/\[\[(.+?)\]\]/g))
      if (notes.includes(file) && !titles.includes(path.basename(target))) deadLinks.add(`${file} ${target}`);
  }
  return {
    lines,
    loaded: [...loaded],
    deadImports: [...deadImports],
    deadLinks: [...deadLinks].filter((each) => !each.endsWith('missing.md')),
  };
}

/** The marks of all lines that some file holds. */
export const marksIn = (folders: string[]) =>
  new Set(folders.flatMap(filesBelow).flatMap((file) => read(file).match(/\b[be]\d+q\b/g) ?? []));
