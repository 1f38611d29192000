// One local folder against its folder in the remote: what can travel, what is merged, and what must wait.

import { INDEX_NAME } from '../loader/index-cut';
import type { Workspace } from '../workspace/workspace';
import type { Agreement } from './agreements';
import { type EmptiedAnswer, lostFiles } from './emptied';
import { heldAmong, type SecretTest, whyRefused } from './hold-back';
import { isSafeName, type RemoteFolder } from './layout';
import { isFreeFor, isStuck, type LocalFile, type LocalFiles, readLocalFiles } from './local-files';
import { arrives, clashing, leaves, type Merged, mergePairs, withoutEntries } from './merge-pairs';
import { type Listing, type Pair, pairUp, type TextOf } from './pairs';
import type { Place } from './places';
import type { SyncRepository } from './repository';
import type { Held } from './state';

export interface PlaceInput {
  place: Place;
  remote: RemoteFolder;
  agreed: Agreement;
  answer?: EmptiedAnswer;
  holdsSecret: SecretTest;
}

export interface Compared extends PlaceInput {
  local: LocalFiles;
  textOf: TextOf;
  files: Merged[];
  /** The files that stay as they are on both sides. */
  held: Map<Merged, Held>;
  /** What is not even compared. */
  passedOver: Held[];
  /** How many files the folder would take from the others. While that is not answered, nothing travels. */
  emptied: number;
}

/** The file here that a pair stands for. */
export const localOf = ({ local }: Pick<Compared, 'local'>, { ours }: Pair): LocalFile | undefined =>
  ours && local.files.get(ours.name);

/** Those of the remote's files that may be taken in at all, and the others. */
function sift({ machine }: Workspace, { place, remote }: PlaceInput): { theirs: Map<string, string>; refused: Held[] } {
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
  compared: Pick<Compared, 'place' | 'remote' | 'local' | 'files'>,
  stored: ReadonlyMap<string, Buffer>,
  holdsSecret: SecretTest,
): Promise<Compared['held']> {
  const { place, remote, files } = compared;
  const { disk } = workspace;
  const held: Compared['held'] = new Map();
  const hold = (file: Merged, side: Held['side'], reason?: Held['reason']): void => {
    const path = side === 'here' ? localOf(compared, file)?.path : remote.files.get(file.theirs?.name ?? '')?.path;
    if (reason) held.set(file, { path: path ?? file.name, project: place.project?.path, side, reason });
  };
  for (const file of clashing(files)) hold(file, file.ours?.name === file.name ? 'here' : 'remote', 'name-clash');
  for (const file of files.filter(({ theirs, result }) => theirs && result)) {
    const { name, ours, theirs, result } = file;
    if (theirs && (result !== ours?.blob || file.isConflict)) hold(file, 'remote', whyRefused(stored.get(theirs.blob)));
    if (arrives(file) && ours?.name !== name && !isFreeFor(disk, place, disk.path.join(place.folder, name)))
      hold(file, 'remote', 'link');
  }
  const outgoing = files.filter(
    ({ name, ours, theirs, result, isConflict }) =>
      ours && result && (result !== theirs?.blob || name !== theirs?.name) && !isConflict,
  );
  const reasons = await heldAmong(
    workspace,
    place,
    outgoing.flatMap((file) => localOf(compared, file) ?? []),
    holdsSecret,
  );
  for (const file of outgoing) {
    const local = localOf(compared, file);
    hold(file, 'here', local && reasons.get(local));
  }
  return held;
}

export async function comparePlace(
  workspace: Workspace,
  repository: SyncRepository,
  input: PlaceInput,
): Promise<Compared> {
  const { place, remote, answer } = input;
  const local = await readLocalFiles(workspace, place);
  const { theirs: offered, refused } = sift(workspace, input);
  // A name that one side cannot offer is left out of all three, so that it counts as no deletion.
  const counts = (name: string): boolean => !isStuck(local, name) && offered.has(name) === remote.files.has(name);
  const listing = (entries: Iterable<readonly [string, string]>): Listing =>
    new Map([...entries].filter(([name]) => counts(name)));
  const [ours, theirs] = [listing([...local.files].map(([name, { blob }]) => [name, blob])), listing(offered)];
  const differing = [...theirs, ...input.agreed.files].filter(([name]) => ours.get(name) !== theirs.get(name));
  const stored = await repository.read(differing.map(([, blob]) => blob));
  const own = new Map(Array.from(local.files.values(), ({ blob, content }) => [blob, content.text]));
  const textOf: TextOf = (blob) => own.get(blob) ?? stored.get(blob)?.toString();

  const found = pairUp({ base: listing(input.agreed.files), ours, theirs }, textOf);
  const lost = new Set(lostFiles(found, textOf, input.agreed.isEmptied === true));
  const pairs = found.map((pair) => (answer === 'restore' && lost.has(pair) ? { ...pair, base: undefined } : pair));
  const merged = lost.size > 0 && !answer ? [] : mergePairs(pairs, textOf);
  const held = await heldFiles(workspace, { place, remote, local, files: merged }, stored, input.holdsSecret);
  // A new file that is held back may have taken in the notes that go, so their deletion waits for it.
  const unsent = new Set(
    [...held].flatMap(([{ name, theirs: sent }, { side }]) => (side === 'here' && !sent ? name : [])),
  );
  const files = merged.filter((file) => !(unsent.size > 0 && !file.result && leaves(file)));
  const index = unsent.size > 0 ? files.find((file) => file.name === INDEX_NAME && leaves(file)) : undefined;
  if (index?.result) index.outgoing = withoutEntries(index.text ?? textOf(index.result) ?? '', unsent);
  const here = [...local.stuck.values()].map((each): Held => ({ ...each, project: place.project?.path, side: 'here' }));
  return {
    ...input,
    local,
    textOf,
    files,
    held,
    passedOver: [...here, ...refused],
    emptied: answer ? 0 : lost.size,
  };
}
