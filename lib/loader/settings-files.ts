import { countNewlines } from '../document/lines';
import type { Disk } from '../system/disk/disk';
import { type JsonFault, readJson } from './json-file';
import { badKeys } from './settings-keys';

export type SettingsScope = 'user' | 'project' | 'local' | 'managed';

export interface SettingsFile {
  path: string;
  scope: SettingsScope;
  /** `void`: Claude Code ignores the whole file. A managed file stays in use and loses only its bad keys. */
  status: 'used' | 'void' | 'absent';
  faults: JsonFault[];
  /** The keys in effect. They can hold credentials, so they never leave the process. */
  data: Record<string, unknown>;
}

/** The line on which a settings file names a key. */
export function lineOfKey(disk: Disk, path: string, key: string): number {
  const text = disk.text(path) ?? '';
  return countNewlines(text, 0, Math.max(0, text.indexOf(JSON.stringify(key)))) + 1;
}

export function readSettingsFile(disk: Disk, path: string, scope: SettingsScope): SettingsFile {
  const { data, fault } = readJson(disk, path);
  if (!data) return { path, scope, status: fault ? 'void' : 'absent', faults: fault ? [fault] : [], data: {} };
  const bad = badKeys(data);
  const faults = bad.map((key): JsonFault => ({ kind: 'wrong-type', key, line: lineOfKey(disk, path, key) }));
  if (bad.length > 0 && scope !== 'managed') return { path, scope, status: 'void', faults, data: {} };
  const good = Object.entries(data).filter(([key]) => !bad.includes(key));
  return { path, scope, status: 'used', faults, data: Object.fromEntries(good) };
}

export function readManagedSettings(disk: Disk, managedDir: string): SettingsFile[] {
  const dropIns = disk.path.join(managedDir, 'managed-settings.d');
  const names = disk.list(dropIns).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
  const paths = [
    disk.path.join(managedDir, 'managed-settings.json'),
    ...names.map((name) => disk.path.join(dropIns, name)),
  ];
  return paths.map((path) => readSettingsFile(disk, path, 'managed'));
}
