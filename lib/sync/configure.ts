import path from 'node:path';
import { Refusal } from '../base/refusal';
import { isLocalAddress } from '../projects/identity/origin';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf, projectsByIdentity, rememberIdentities } from '../workspace/identities';
import { AGREEMENTS } from './agreements';
import { candidatesOf } from './candidates';
import { exclusionsOf, namesOf } from './exclusions';
import { configDirOf, pauseKey } from './places';
import { SYNC_SETTINGS, type SyncSettings } from './settings';
import { LAST_SYNC, withSyncLock } from './state';
import { vetRemote } from './vet-remote';

export function changeSyncSettings(
  { store, readOnly }: Environment,
  change: (settings: SyncSettings) => Partial<SyncSettings>,
): Promise<void> {
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  return store.change(SYNC_SETTINGS, (settings) => ({ ...settings, ...change(settings) }));
}

export function assertSameProfile(environment: Environment, { configDir }: SyncSettings): void {
  if (configDir && configDir !== configDirOf(environment))
    throw new Refusal(409, 'sync.otherProfile', { path: configDir });
}

/** An address as git is given it. A relative folder is taken from `cwd`, and refused without one. */
function addressOf(written: string, home: string, cwd?: string): string {
  const address = written.trim().replace(/^~(?=[\\/])/, () => home);
  const isFolder = isLocalAddress(address) && !/^file:/i.test(address);
  if (/^$|^-|^ext::|\p{Cc}/u.test(address) || (isFolder && !cwd && !path.isAbsolute(address)))
    throw new Refusal(400, 'sync.badRemote');
  return isFolder ? path.resolve(cwd ?? '', address) : address;
}

/** Sets the remote once git has reached it and found it fit, so that a mistake replaces no good one. Nothing is sent. */
export async function setRemote(
  catalogue: Catalogue,
  written: string,
  { cwd, mayBePublic = false }: { cwd?: string; mayBePublic?: boolean },
): Promise<void> {
  const { store, machine, readOnly } = catalogue;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  const remote = addressOf(written, machine.home, cwd);
  const known = store.read(SYNC_SETTINGS);
  if (known.remote) assertSameProfile(catalogue, known);
  if (remote === known.remote) return;
  await withSyncLock(store, async () => {
    await vetRemote(catalogue, remote, mayBePublic);
    store.remove(LAST_SYNC);
    await changeSyncSettings(catalogue, () => ({ remote, configDir: configDirOf(catalogue) }));
  });
}

/** Stops syncing. The files stay on both sides, and so does what they last had in common. */
export async function forgetRemote(environment: Environment): Promise<void> {
  await changeSyncSettings(environment, () => ({ remote: undefined }));
  environment.store.remove(LAST_SYNC);
}

/**
 * Lets a project sync or not. Of several clones, the one that is let in is the one that syncs. Letting in a project
 * that nothing else keeps out ends its pause.
 */
export async function chooseProject(catalogue: Catalogue, project: Project, syncs: boolean): Promise<void> {
  const { store } = catalogue;
  await rememberIdentities(catalogue, [project]);
  const id = identityOf(catalogue, project)?.id;
  const all = projectsByIdentity(catalogue).get(id ?? '') ?? [project];
  await changeSyncSettings(catalogue, (settings) => {
    const { excluded, clones, unpaused } = settings;
    if (!syncs) return { excluded: [...new Set([...excluded, ...all.flatMap((each) => namesOf(catalogue, each))])] };
    const lifted = all.flatMap((each) => exclusionsOf(catalogue, excluded, each));
    if (!id && lifted.length === 0) throw new Refusal(409, 'identity.none');
    const isIn = candidatesOf(catalogue, settings, store.read(AGREEMENTS)).some(
      (each) => each.project.root === project.root && !each.leftOut,
    );
    return {
      excluded: excluded.filter((each) => !lifted.includes(each)),
      clones: id ? { ...clones, [id]: project.root } : clones,
      unpaused: isIn ? [...new Set(unpaused).add(pauseKey(catalogue.probe, project))] : unpaused,
    };
  });
}
