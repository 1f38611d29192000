import fs from 'node:fs';
import type { Message } from '../i18n/message';
import { findRepository } from '../loader/repository';
import { findConfigHome } from '../loader/settings';
import { readManagedSettings, readProjectSettings, type SettingsFile } from '../loader/settings-files';
import { type Source, strongest } from '../loader/variables';
import type { Environment } from '../store/environment';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import { CONNECTION } from './choices';
import { areCurrent, BASIC_EVENTS, HOOK_EVENTS, type Installation, installedFor } from './command';
import { readCall } from './last-call';

/** `partial`: the hooks work, but not in every project. */
type State = 'on' | 'partial' | 'off' | 'broken';

/** A failure counts as the present state for this long, since another kind of event may succeed in between. */
const FAILURE_MS = 60 * 60 * 1000;

export const userSettings = ({ disk, machine }: Environment): SettingsFile =>
  findConfigHome(disk, machine).files.at(-1) as SettingsFile;

/** The settings that keep the user's hooks from running. */
export function switchedOffBy(environment: Environment): Message[] {
  const managed = readManagedSettings(environment.disk, environment.machine.managedDir);
  const sources = {
    disableAllHooks: [userSettings(environment), ...managed],
    allowManagedHooksOnly: managed,
    strictPluginOnlyCustomization: managed,
  };
  return Object.entries(sources).flatMap(([key, files]): Message[] => {
    // Lists merge, so a stronger one without hooks in it changes nothing.
    const valueIn = ({ data }: Source) =>
      Array.isArray(data[key]) ? data[key].includes('hooks') || undefined : data[key];
    const { value, path = '' } = strongest(files, valueIn) ?? {};
    return value === true ? [{ id: 'connect.problem.switchedOff', values: { key, path } }] : [];
  });
}

/** The projects whose own settings do. */
function switchedOffInProjects(catalogue: Catalogue): Message[] {
  const { disk, machine } = catalogue;
  const managed = readManagedSettings(disk, machine.managedDir);
  const paths = catalogue.projects().flatMap(({ path: folder, stranded }) => {
    const own = stranded ? [] : readProjectSettings(disk, machine, folder, findRepository(disk, folder));
    const { value, scope, path } = strongest([...own, ...managed], ({ data }) => data.disableAllHooks) ?? {};
    return value === true && scope !== 'managed' && path && path !== userSettings(catalogue).path ? path : [];
  });
  return [...new Set(paths)].map((path) => ({ id: 'connect.problem.offInProject', values: { path } }));
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return !fs.existsSync(folder);
  }
}

/** What is wrong with the installed entries themselves. Connecting again mends it. */
function faultsOf(store: Store, byEvent: Installation[][]): Message[] {
  const all = byEvent.flat();
  const gone = new Set(all.flatMap(({ node, script }) => [node, script]).filter((file) => !fs.existsSync(file)));
  const missing = HOOK_EVENTS.filter((event, at) => byEvent[at]?.length === 0 && BASIC_EVENTS.includes(event));
  const other = all.find(({ dataDir }) => dataDir !== store.dataDir);
  const faults = [...gone].map((path): Message => ({ id: 'connect.problem.gone', values: { path } }));
  if (missing.length > 0) faults.push({ id: 'connect.problem.partial', values: { events: missing.join(', ') } });
  if (other) faults.push({ id: 'connect.problem.otherData', values: { path: other.dataDir } });
  return faults;
}

/** Whether the hooks are installed, whether they can run, and when they last did. */
export function connectionStatus(catalogue: Catalogue) {
  const { disk, store, now } = catalogue;
  const { path, status, data, faults: settingsFaults } = userSettings(catalogue);
  const byEvent = HOOK_EVENTS.map((event) => installedFor(data, event));
  const [installed] = byEvent.flat();
  const dataDir = installed?.dataDir ?? store.dataDir;
  const faults = installed ? faultsOf(store, byEvent) : [];
  const problems = installed ? [...faults, ...switchedOffBy(catalogue)] : [];

  // Claude Code ignores a void file, hooks and all.
  if (status === 'void' && /hook\W+--data-dir/.test(disk.text(path) ?? ''))
    problems.push({ id: 'connect.problem.void', values: { path, line: settingsFaults[0]?.line ?? 1 } });
  if (installed && !isWritable(dataDir)) problems.push({ id: 'connect.problem.readOnly', values: { path: dataDir } });
  const failure = installed && readCall(dataDir, 'last-failure');
  if (failure && now() - failure.at < FAILURE_MS)
    problems.push({ id: 'connect.problem.failed', values: { event: failure.event, error: failure.error ?? '' } });

  const gaps = installed ? switchedOffInProjects(catalogue) : [];
  const state: State = problems.length > 0 ? 'broken' : gaps.length > 0 ? 'partial' : installed ? 'on' : 'off';
  return {
    state,
    path,
    problems: [...problems, ...gaps],
    /** They work, but an earlier release installed them. */
    needsRenewing: installed !== undefined && faults.length === 0 && !areCurrent(data),
    needsReconnecting: faults.length > 0,
    lastRun: readCall(dataDir, 'last-run'),
    askFirst: store.read(CONNECTION).askFirst,
  };
}
