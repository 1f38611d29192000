// Which folder of the remote each project syncs with, and what the two have shared. Both follow the project: its path
// and its memory folder say nothing of which project it is.

import { shortHash } from '../base/hash';
import { INDEX_NAME } from '../loader/index-cut';
import { listMemoryFiles } from '../loader/memory-files';
import { findConfigHome } from '../loader/settings';
import { folderNameOf } from '../projects/identity/identity';
import { isOwnerCertain } from '../projects/likely-owner';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { marksOf } from '../workspace/marks';
import type { Agreement, Agreements } from './agreements';
import { type Candidate, checkoutFolder, checkoutOf } from './candidates';
import { wasMadeBefore } from './folder-mark';
import { type Owner, USER_FOLDER } from './layout';
import { isCloneOf } from './owners';
import type { SyncSettings } from './settings';
import { LAST_SYNC, type Paused } from './state';

/** A local folder that syncs. */
export interface Place {
  /** Its folder in the remote. */
  remote: string;
  /** With every link followed. */
  folder: string;
  owner: Owner;
  /** Whether the remote has yet to learn that the project has this identity too. */
  hasNewAlias?: boolean;
  /** Undefined for the user's own instructions. */
  project?: Project;
  marks?: Pick<Agreement, 'checkout' | 'firstCommit'>;
  /** Undefined where the two are joined for the first time. */
  agreed?: Agreement;
}

interface Known {
  catalogue: Catalogue;
  settings: SyncSettings;
  agreements: Agreements['places'];
  /** By the folder in the remote. */
  owners: ReadonlyMap<string, Owner>;
}

export const configDirOf = ({ disk, machine }: Environment): string =>
  disk.realPath(findConfigHome(disk, machine).configDir);

/** Stands for one checkout with one memory folder, in `settings.unpaused`. */
export const pauseKey = (probe: Disk, project: Project): string =>
  shortHash(`${checkoutOf(probe, project)}\0${project.memoryFolder}`);

const ownFolderOf = (id: string): string => `projects/${folderNameOf(id)}`;

/** Whether an agreement was made for this very checkout. One without a mark goes by its folder and its age. */
function isFor({ catalogue }: Known, agreed: Agreement | undefined, project: Project): boolean {
  if (agreed?.checkout) return agreed.checkout === checkoutOf(catalogue.probe, project);
  return (
    agreed?.folder === catalogue.disk.realPath(project.memoryFolder) &&
    wasMadeBefore(checkoutFolder(catalogue.probe, project), catalogue.store.read(LAST_SYNC).at)
  );
}

/**
 * The folder named after a project's identity. When that changes, as with a first origin or a renamed one, the project
 * stays in the folder that it has synced with, and other machines find it there by an alias.
 */
function folderFor(known: Known, { id, project }: Candidate, claimed: ReadonlySet<string>): string {
  const { owners, agreements } = known;
  const free = owners.has(ownFolderOf(id)) ? [] : [...owners].filter(([name]) => !claimed.has(name));
  const found =
    free.find(([, { aliases }]) => aliases?.includes(id)) ??
    free.find(([name]) => !id.startsWith('name:') && isFor(known, agreements[name], project));
  return found?.[0] ?? ownFolderOf(id);
}

const notesIn = (disk: Disk, folder: string): string[] =>
  listMemoryFiles(disk, folder).names.map((name) => name.normalize('NFC'));

/** Whether the memory folder still holds what another project, which lay at this path, has synced. */
function isInherited(known: Known, { remote, folder }: Place, project: Project): boolean {
  const { catalogue, agreements } = known;
  const own = agreements[remote];
  if (own?.folder === folder) {
    // A pairing is noted by path, so it passes to whatever lies there next.
    const isPaired = identityOf(catalogue, project)?.by === 'pairing';
    const isOther = own.checkout !== undefined && own.firstCommit !== marksOf(catalogue, project.root).firstCommit;
    return isPaired && isOther && !isFor(known, own, project);
  }
  return Object.values(agreements).some((other) => {
    if (other === own || ![other.folder, other.formerFolder].includes(folder)) return false;
    const here = new Set(notesIn(catalogue.disk, folder));
    return !isFor(known, other, project) && other.files.some(([name]) => name !== INDEX_NAME && here.has(name));
  });
}

/** Whether the project's memory still lies in a folder that it has left. Merging it in later would double the notes. */
function isStranded({ catalogue, agreements, owners }: Known, { remote, folder }: Place, project: Project): boolean {
  const former = agreements[remote]?.folder;
  if (former === folder || !owners.has(remote)) return false;
  const all = catalogue.projects();
  const isUsed = all.some((each) => !each.stranded && catalogue.disk.realPath(each.memoryFolder) === former);
  return (
    (former !== undefined && !isUsed && notesIn(catalogue.disk, former).length > 0) ||
    all.some(({ stranded }) => stranded?.belongsTo === project.path && isOwnerCertain(stranded))
  );
}

async function isOtherStarter(known: Known, { id, project }: Candidate, remote: string): Promise<boolean> {
  const { catalogue, agreements, owners } = known;
  const owner = owners.get(remote);
  if (!owner || identityOf(catalogue, project)?.by !== 'first-commit') return false;
  return !isFor(known, agreements[remote], project) && !(await isCloneOf(owner, project, id.replace('commit:', '')));
}

/** An agreement goes with the notes. A folder that begins empty, or beside one that keeps them, is joined anew. */
function agreementOf({ catalogue, agreements, owners }: Known, remote: string, folder: string): Agreement | undefined {
  // A folder that was taken out of the remote by hand has nothing in common with this one.
  const agreed = owners.has(remote) ? agreements[remote] : undefined;
  if (!agreed || agreed.folder === folder) return agreed;
  const hasMoved = notesIn(catalogue.disk, agreed.folder).length === 0 && notesIn(catalogue.disk, folder).length > 0;
  return hasMoved ? agreed : undefined;
}

function placeOf(known: Known, { id, project }: Candidate, remote: string): Place {
  const { catalogue, owners } = known;
  const folder = catalogue.disk.realPath(project.memoryFolder);
  const noted = owners.get(remote) ?? { id };
  const hasNewAlias = remote !== ownFolderOf(id) && !noted.aliases?.includes(id);
  const owner = hasNewAlias ? { ...noted, aliases: [...(noted.aliases ?? []), id] } : noted;
  const { firstCommit } = marksOf(catalogue, project.root);
  const marks = { checkout: checkoutOf(catalogue.probe, project), firstCommit };
  return { remote, folder, owner, hasNewAlias, project, marks, agreed: agreementOf(known, remote, folder) };
}

async function whyPaused(known: Known, candidate: Candidate, place: Place): Promise<Paused['why'] | undefined> {
  if (await isOtherStarter(known, candidate, place.remote)) return 'starter';
  if (isInherited(known, place, candidate.project)) return 'inherited';
  return isStranded(known, place, candidate.project) ? 'stranded' : undefined;
}

/** The folders that sync, and the projects that wait for people to say whose memory is whose. */
export async function placesOf(known: Known, candidates: readonly Candidate[]) {
  const { catalogue, settings } = known;
  const isUnpaused = ({ project }: Candidate): boolean =>
    settings.unpaused.includes(pauseKey(catalogue.probe, project));
  const claimed = new Set([USER_FOLDER]);
  for (const candidate of candidates) {
    const own = ownFolderOf(candidate.id);
    if (!(await isOtherStarter(known, candidate, own)) || isUnpaused(candidate)) claimed.add(own);
  }

  const [places, paused] = [new Map<string, Place>(), [] as Paused[]];
  for (const candidate of candidates.filter(({ leftOut }) => !leftOut)) {
    const { project } = candidate;
    const place = placeOf(known, candidate, folderFor(known, candidate, claimed));
    const why = await whyPaused(known, candidate, place);
    if (why && !isUnpaused(candidate)) paused.push({ project: project.path, name: project.name, why });
    else if (!places.has(place.remote)) places.set(place.remote, place);
  }
  if (settings.user) {
    const [remote, folder] = [USER_FOLDER, configDirOf(catalogue)];
    const agreed = known.agreements[remote]?.folder === folder ? agreementOf(known, remote, folder) : undefined;
    places.set(remote, { remote, folder, owner: { id: remote }, agreed });
  }
  return { places: [...places.values()], paused };
}
