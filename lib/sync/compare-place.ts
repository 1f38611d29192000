// One local folder against its folder in the remote: what can travel, what is merged, and what must wait.

import { INDEX_NAME } from '../loader/index-cut';
import type { Machine } from '../loader/machine';
import type { Workspace } from '../workspace/workspace';
import { type EmptiedAnswer, revivedFiles, suspectFiles } from './accidents';
import { type Agreement, type Agreements, type Differences, withBases } from './agreements';
import { remoteDatesOf } from './dates';
import { heldAmong, type SecretTest, whyRefused } from './hold-back';
import { isSafeName, type RemoteDates, type RemoteFolder } from './layout';
import { isFreeFor, isStuck, type LocalFile, type LocalFiles } from './local-files';
import { arrives, clashing, leaves, type Merged, mergePairs } from './merge-pairs';
import { type Listing, type Named, type Pair, pairUp, type TextOf } from './pairs';
import type { Place } from './places';
import type { RemotePast } from './remote-past';
import type { SyncRepository } from './repository';
import type { Held } from './state';
import type { Plans } from './undos';
import { withoutEntriesOf, withoutWaiting } from './waiting';

interface PlaceInput {
  place: Place;
  remote: RemoteFolder;
  local: LocalFiles;
  /** That of the local files before they were read. */
  stamp?: string;
  agreed: Agreement;
  answer?: EmptiedAnswer;
  holdsSecret: SecretTest;
  plans: Plans;
  past: RemotePast;
  dates: RemoteDates;
  /** How many of the remote's last commits `agreed` knows nothing of. */
  unknownCommits: number;
  deleted: Agreements['deleted'];
  /** This machine's name. */
  machine: string;
}

export interface Compared extends PlaceInput {
  textOf: TextOf;
  files: Merged[];
  /** The deletions and renames that wait for a file which cannot be sent yet. */
  waiting: Merged[];
  /** The files that stay as they are on both sides. */
  held: Map<Merged, Held>;
  /** What is not even compared. */
  passedOver: Held[];
  /** The files that may have been lost by accident. While that is not answered, nothing travels. */
  emptied: string[];
  /** How many of those were deleted earlier, and are offered again. */
  revived: number;
  /** Whether two sides that both have memory meet without a record, or with one that lacks this machine's own syncs. */
  isJoined: boolean;
}

/** The file here that a pair stands for. */
export const localOf = ({ local }: Pick<Compared, 'local'>, { ours }: Pair): LocalFile | undefined =>
  ours && local.files.get(ours.name);

/** Those of the remote's files that may be taken in at all, and the others. */
function sift(machine: Machine, { place, remote }: PlaceInput): { theirs: Map<string, string>; refused: Held[] } {
  const theirs = new Map<string, string>();
  const refused = remote.doubles.map(({ path }): Held => ({ path, side: 'remote', reason: 'name-clash' }));
  for (const [name, { path, blob, isFile }] of remote.files) {
    if (isFile && isSafeName(place.remote, name, machine.platform)) theirs.set(name, blob);
    else refused.push({ path, side: 'remote', reason: isFile ? 'name' : 'link' });
  }
  return { theirs, refused };
}

async function heldFiles(
  workspace: Workspace,
  compared: Pick<Compared, 'place' | 'remote' | 'local' | 'files' | 'holdsSecret'>,
  stored: ReadonlyMap<string, Buffer>,
): Promise<Compared['held']> {
  const { place, remote, files, holdsSecret } = compared;
  const { disk } = workspace;
  const held: Compared['held'] = new Map();
  const hold = (file: Merged, side: Held['side'], reason?: Held['reason'], detail?: string): void => {
    if (!reason) return;
    const known = side === 'here' ? localOf(compared, file) : remote.files.get(file.theirs?.name ?? '');
    const path = known?.path ?? disk.path.join(place.folder, file.name);
    held.set(file, { path, project: place.project?.path, side, reason, detail });
  };
  for (const file of clashing(files)) hold(file, file.ours?.name === file.name ? 'here' : 'remote', 'name-clash');
  for (const file of files.filter(({ theirs, result }) => theirs && result)) {
    const { name, ours, theirs, result } = file;
    if (theirs && (result !== ours?.blob || file.isConflict)) hold(file, 'remote', whyRefused(stored.get(theirs.blob)));
    if (arrives(file) && ours?.name !== name && !isFreeFor(disk, place, disk.path.join(place.folder, name)))
      hold(file, 'remote', 'link');
  }
  const { unread } = compared.local;
  const removals = unread ? files.filter((file) => !file.result && leaves(file)) : [];
  const index = removals.length > 0 ? files.filter((file) => file.name === INDEX_NAME && leaves(file)) : [];
  for (const file of [...removals, ...index]) hold(file, 'here', 'not-checked', unread);
  const outgoing = files.filter((file) => file.result && leaves(file) && !file.isConflict);
  const ownFiles = outgoing.flatMap((file) => localOf(compared, file) ?? []);
  const reasons = await heldAmong(workspace, place, ownFiles, holdsSecret);
  for (const file of outgoing) {
    const local = localOf(compared, file);
    const why = local && reasons.get(local);
    hold(file, 'here', why?.reason, why?.detail);
  }
  return held;
}

/**
 * Where a file here is as the remote has had it since the agreement, that is what the two last shared. So a lost or
 * outdated record brings back no deleted note, and makes no conflict of a text that is merely behind.
 */
function catchUp({ place, agreed, past, unknownCommits, local }: PlaceInput) {
  const base = new Map(agreed.files);
  return [...new Set([...base.keys(), ...local.files.keys()])].flatMap((name) => {
    const blob = local.files.get(name)?.blob ?? null;
    const isChanged = blob !== (base.get(name) ?? null) && !isStuck(local, name);
    const shared = isChanged ? past.find(`${place.remote}/${name}`, blob, unknownCommits) : undefined;
    return shared ? { name, ...shared } : [];
  });
}

export async function comparePlace(
  workspace: Workspace,
  repository: SyncRepository,
  input: PlaceInput,
): Promise<Compared> {
  const { store, now } = workspace;
  const { place, remote, local, answer, past, plans } = input;
  const caughtUp = catchUp(input);
  const lastShared: Differences = caughtUp.map(({ name, blob }) => [name, blob]);
  let agreed = withBases(input.agreed, lastShared);
  const { theirs: offered, refused } = sift(workspace.machine, input);
  // A name that one side cannot offer is left out of all three, so that it counts as no deletion.
  const counts = (name: string): boolean => !isStuck(local, name) && offered.has(name) === remote.files.has(name);
  const listing = (entries: Iterable<readonly [string, string]>): Listing =>
    new Map([...entries].filter(([name]) => counts(name)));
  const [ours, theirs] = [listing([...local.files].map(([name, { blob }]) => [name, blob])), listing(offered)];
  const differing = [...theirs, ...agreed.files].filter(([name]) => ours.get(name) !== theirs.get(name));
  const stored = await repository.read(differing.map(([, blob]) => blob));
  const own = new Map(Array.from(local.files.values(), ({ blob, content }) => [blob, content.text]));
  const textOf: TextOf = (blob) => own.get(blob) ?? stored.get(blob)?.toString();

  const pairsFrom = (base: Iterable<[string, string]>): Pair[] => pairUp({ base: listing(base), ours, theirs }, textOf);
  const wasShared = (name: string, blob: string): boolean => past.find(`${place.remote}/${name}`, blob) !== undefined;
  const sharedAt = ({ name, blob }: Named): number | undefined => {
    const dates = remoteDatesOf(input.dates, name, blob, now());
    return dates?.changedAt ?? dates?.mtime;
  };
  let pairs = pairsFrom(agreed.files);
  const agreeOn = (bases: Differences): void => {
    if (bases.length === 0) return;
    agreed = withBases(agreed, bases);
    pairs = pairsFrom(agreed.files);
  };
  const returning = place.agreed ? revivedFiles(pairs, place.remote, input.deleted, textOf) : [];
  // One that only has another name here is merely behind.
  const asShared = returning.length > 0 ? pairsFrom([...agreed.files, ...returning]) : [];
  const moved = new Set(asShared.flatMap(({ base, ours: file }) => (base && file ? base.name : [])));
  agreeOn(returning.filter(([name]) => moved.has(name)));
  const revived = returning.filter(([name]) => !moved.has(name));
  const evidence = { store, folder: place.folder, agreed, plans, now: now(), textOf, local, wasShared, sharedAt };
  const suspects = place.agreed ? suspectFiles(evidence, pairs) : [];
  // An older text is merely behind. Any other is joined with the remote's, so that both keep their lines.
  const restored = ({ name, base, ours: file }: Pair): Differences => [
    [base?.name ?? name, null],
    [name, file && wasShared(name, file.blob) ? file.blob : null],
  ];
  if (answer === 'restore') agreeOn(suspects.flatMap(restored));
  if (answer === 'delete') agreeOn(revived);
  const asked = [...suspects, ...revived.map(([name]): Pair => ({ name }))];
  const emptied = answer ? [] : asked.map(({ name }) => name);
  const gone = new Set(answer === 'delete' ? asked.flatMap(({ name, ours: file }) => (file ? [] : name)) : []);
  const merged = emptied.length > 0 ? [] : withoutEntriesOf(mergePairs(pairs, textOf), gone, textOf);
  const held = await heldFiles(workspace, { ...input, files: merged }, stored);
  const { files, waiting } = withoutWaiting(merged, held, textOf);
  const here = [...local.stuck.values()].map((each): Held => ({ ...each, project: place.project?.path, side: 'here' }));
  const passedOver = [...here, ...refused];
  const isJoined = place.agreed
    ? caughtUp.some(({ author }) => author === input.machine)
    : remote.files.size > 0 && local.files.size > 0;
  const question = { emptied, revived: answer ? 0 : revived.length };
  return { ...input, ...question, agreed, textOf, files, waiting, held, passedOver, isJoined };
}
