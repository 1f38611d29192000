import ignore from 'ignore';
import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import type { SettingsFile } from './settings-files';
import { strongest } from './variables';

/** An entry of `permissions.deny` that concerns the Read tool. */
interface DenyRule {
  written: string;
  /** Missing where the rule denies the whole tool. */
  pattern?: string;
  file: SettingsFile;
  /** Its place in the file's list. */
  index: number;
}

/** The folders that a rule's path can count from. */
interface Anchors {
  home: string;
  cwd: string;
  /** The other working directories. */
  added: readonly string[];
}

/** Whether a tool name, in which `*` stands for any text, can mean Read. */
function namesRead(tool: string): boolean {
  const parts = tool.split(/\*+/);
  return /^[Read*]+$/.test(tool) && parts.join('').length <= 4 && new RegExp(`^${parts.join('.*')}$`).test('Read');
}

export function readDenyRules(files: readonly SettingsFile[]): DenyRule[] {
  const managed = files.filter(({ scope }) => scope === 'managed');
  const managedOnly = strongest(managed, ({ data }) => data.allowManagedPermissionRulesOnly)?.value;
  return (managedOnly ? managed : files).flatMap((file) => {
    const list = isRecord(file.data.permissions) ? file.data.permissions.deny : undefined;
    return (Array.isArray(list) ? list : []).flatMap((written, index): DenyRule[] => {
      const [, tool = '', pattern = '*'] =
        (typeof written === 'string' && /^([^(]+)(?:\((.+)\))?$/.exec(written)) || [];
      if (pattern === '*') return namesRead(tool) ? [{ written, file, index }] : [];
      return tool === 'Read' ? [{ written, pattern, file, index }] : [];
    });
  });
}

/** A `.gitignore` pattern and the folder that it is relative to: the disk's root, a working directory, or a given one. */
interface Placed {
  base: 'root' | 'working' | { folder: string };
  pattern: string;
}

/** Where a rule's leading folders are links, it also covers the place that they lead to. */
function throughLinks(disk: Disk, folder: string, pattern: string): Placed[] {
  const names = pattern.split('/').slice(1);
  const firstGlob = names.findIndex((name) => /[*?[\\]|^\.{0,2}$/.test(name));
  const plain = firstGlob < 0 ? names : names.slice(0, firstGlob);
  const written = disk.path.join(folder, ...plain);
  const real = disk.realPath(written);
  if (real === written) return [];
  const name = disk.path.basename(real).replace(/[*?[\]\\]/g, '\\$&');
  return [{ base: { folder: disk.path.dirname(real) }, pattern: ['', name, ...names.slice(plain.length)].join('/') }];
}

/** `/path` counts from the user's config folder in the user's settings, and else from the working directory. */
function ownFolders({ path }: Disk, file: SettingsFile, cwd: string): string[] {
  if (file.scope !== 'user') return [cwd];
  const configDir = path.dirname(file.path);
  // Started in the home folder, Claude Code reads this file as the project's too.
  return configDir === path.join(cwd, '.claude') ? [configDir, cwd] : [configDir];
}

function place(disk: Disk, { pattern: written = '', file }: DenyRule, { home, cwd }: Anchors): Placed[] {
  const [prefix = ''] = /^(?:\/(?=\/)|~(?=\/)|\.\/)/.exec(written) ?? [];
  const pattern = written
    .slice(prefix.length)
    .replace(/\/+/g, '/')
    .replace(/(?<=.)\/\*\*$/, '');
  if (prefix === '/')
    return [{ base: 'root', pattern }, ...(disk.path.sep === '/' ? throughLinks(disk, '/', pattern) : [])];
  if (prefix !== '~' && !written.startsWith('/')) return [{ base: 'working', pattern }];
  return (prefix === '~' ? [home] : ownFolders(disk, file, cwd)).flatMap((folder) => [
    { base: { folder }, pattern },
    ...throughLinks(disk, folder, pattern),
  ]);
}

function relativeNames(disk: Disk, path: string, base: Placed['base'], { cwd, added }: Anchors): string[] {
  // On Windows, `C:\dev` is written `//c/dev`.
  if (base === 'root') return [path.replaceAll(disk.path.sep, '/').replace(/^([a-z]):|^\/+/i, '$1')];
  const working = disk.contains(cwd, path) ? [cwd] : added;
  return (base === 'working' ? working : [base.folder])
    .filter((folder) => disk.contains(folder, path))
    .map((folder) => disk.relative(folder, path))
    .filter(Boolean);
}

/** Finds the rule that denies reading a file under its own name, or under any that its links lead through. */
export function denyMatcher(disk: Disk, rules: readonly DenyRule[], anchors: Anchors) {
  const wholeTool = rules.findLast(({ pattern }) => pattern === undefined);
  if (wholeTool || rules.length === 0) return () => wholeTool;

  // A `!` takes back only the earlier rules of its own scope.
  const groups = new Map<string, { base: Placed['base']; matcher: ReturnType<typeof ignore> }>();
  for (const [at, rule] of rules.entries()) {
    for (const { base, pattern } of place(disk, rule, anchors).filter((each) => !/^[!/]?$/.test(each.pattern))) {
      const key = JSON.stringify([rule.file.scope, base]);
      const group = groups.get(key) ?? { base, matcher: ignore({ allowRelativePaths: true }) };
      group.matcher.add({ pattern, mark: String(at) });
      groups.set(key, group);
    }
  }
  return (path: string): DenyRule | undefined => {
    const names = disk.linkChain(path);
    for (const { base, matcher } of groups.values()) {
      for (const name of names.flatMap((each) => relativeNames(disk, each, base, anchors))) {
        const { ignored, rule } = matcher.test(name);
        if (ignored) return rules[Number(rule?.mark)];
      }
    }
    return undefined;
  };
}
