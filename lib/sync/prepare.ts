// Fetches, and works out a whole sync. Nothing of the user's is written, and nothing is sent.

import { hashOf } from '../base/hash';
import type { Message } from '../i18n/message';
import { puttingBack } from '../plans/intent';
import { fingerprintOf, type Plan } from '../plans/plan';
import { readWhole } from '../store/records';
import type { Workspace } from '../workspace/workspace';
import type { EmptiedAnswer } from './accidents';
import { AGREEMENTS, type Agreements, bothStamps, stillAgreed } from './agreements';
import { candidatesOf } from './candidates';
import { emptyFolder, foldersIn, type Owner, ownerSchema, parsed, type RemoteFolder, USER_FOLDER } from './layout';
import { stampOf } from './local-files';
import { outcomesOf } from './outcomes';
import { type Place, placesOf } from './places';
import { RemotePast } from './remote-past';
import type { SyncRepository } from './repository';
import { machineName, type SyncSettings } from './settings';
import { assertForMemory } from './vet-remote';

export interface SyncInput {
  repository: SyncRepository;
  settings: SyncSettings & { remote: string };
  /** What people have said of an emptied folder. */
  answerFor?(folder: string): EmptiedAnswer | undefined;
}

/** By folder. One whose owner cannot be read is known by its name alone. */
async function ownersOf(repository: SyncRepository, folders: ReadonlyMap<string, RemoteFolder>) {
  const files = [...folders].flatMap(([name, { owner }]) => (owner ? { name, blob: owner.blob } : []));
  const texts = await repository.read(files.map(({ blob }) => blob));
  return new Map(files.map(({ name, blob }) => [name, parsed(ownerSchema, texts.get(blob)) ?? { id: name }]));
}

/** Whether nothing of a place has changed on either side. `stamp` is that of its local files. */
function isAsAgreed({ agreed, marks, hasNewAlias }: Place, remote: RemoteFolder, stamp?: string): boolean {
  return (
    agreed?.stamp !== undefined &&
    !hasNewAlias &&
    agreed.checkout === marks?.checkout &&
    agreed.stamp === bothStamps(stamp, remote.dates?.blob) &&
    agreed.files.length === remote.files.size + remote.doubles.length &&
    agreed.files.every(([name, blob]) => remote.files.get(name)?.blob === blob)
  );
}

/** What former remotes had deleted, and has not been shared again. One with no commit in common knows nothing of it. */
async function deletedEarlier(repository: SyncRepository, { head, places, deleted }: Agreements, knownHead?: string) {
  const isLeft = head && !knownHead && (await repository.has(head));
  const all = isLeft ? [...deleted, ...new RemotePast(await repository.log(head)).deleted()] : deleted;
  if (all.length === 0) return all;
  const paths = Object.entries(places).flatMap(([place, { files }]) => files.map(([name]) => `${place}/${name}`));
  const shared = new Set(paths);
  return all.filter(([path]) => !shared.has(path));
}

export async function prepareSync(workspace: Workspace, { repository, settings, answerFor }: SyncInput) {
  const agreements = readWhole(workspace.store.dataDir, AGREEMENTS);
  const tip = await repository.fetch(settings.remote, agreements.branch);
  const knownHead = await repository.sharedCommit(agreements.head, tip.head);
  const isRewritten = knownHead !== agreements.head;
  const tree = await repository.tree(tip.head);
  assertForMemory(workspace, settings.remote, tree);
  const folders = foldersIn(tree);
  const foldersAt = async (commit?: string) => foldersIn(await repository.tree(knownHead && commit));
  const rewrite = isRewritten && { former: await foldersAt(agreements.head), shared: await foldersAt(knownHead) };
  const agreed = rewrite ? stillAgreed(agreements.places, { ...rewrite, present: folders }) : agreements.places;
  const candidates = candidatesOf(workspace, settings, agreements);
  const owners = await ownersOf(repository, folders);
  const { places, paused } = await placesOf({ catalogue: workspace, settings, agreements: agreed, owners }, candidates);
  const deleted = await deletedEarlier(repository, agreements, knownHead);
  const changed = places.flatMap((place) => {
    const [remote, stamp] = [folders.get(place.remote) ?? emptyFolder(), stampOf(workspace, place)];
    return isAsAgreed(place, remote, stamp) ? [] : { place, remote, stamp, answer: answerFor?.(place.folder) };
  });
  const question = { changed, head: tip.head, knownHead, deleted, machine: machineName(settings) };
  const exchanges = changed.length > 0 ? await outcomesOf(workspace, { mayBeLong: true }, question) : [];

  const received = exchanges.flatMap((each) => each.received);
  const machines = [...new Set(received.map(({ machine }) => machine))].slice(0, 3).join(', ');
  const operations = exchanges.flatMap((each) => each.operations);
  const plan: Plan = {
    title: { id: 'sync.planTitle', values: { machines } },
    operations,
    // A note that another machine archived arrives as a move.
    intent: { ...puttingBack(operations), retires: operations.flatMap(({ movedFrom }) => movedFrom ?? []) },
  };
  const outgoing = exchanges.flatMap(({ changes }) => [...changes].filter(([path]) => path.endsWith('.md')));
  const leftOut = candidates.flatMap(({ leftOut: why, project }): Message[] =>
    why && why !== 'excluded'
      ? [{ id: 'sync.note.leftOut', values: { name: project.name, why: why.replace('-', '_') } }]
      : [],
  );
  const joined = exchanges.flatMap(({ isJoined, place }): Message[] =>
    isJoined ? [{ id: 'sync.note.joined', values: { path: place.folder } }] : [],
  );
  const meetings: Message[] = isRewritten ? [{ id: 'sync.note.rewritten' }] : joined;
  const isHere = (name: string, { id, aliases = [] }: Owner): boolean =>
    name === USER_FOLDER ||
    places.some(({ remote }) => remote === name) ||
    candidates.some((each) => each.leftOut && [id, ...aliases].includes(each.id));
  return {
    tip,
    /** The agreements that still hold. */
    places: agreed,
    deleted,
    exchanges,
    /** What arrives. */
    plan,
    notes: [...meetings, ...exchanges.flatMap(({ notes }) => notes), ...leftOut],
    /** Names all that would be written and sent. */
    fingerprint: hashOf(settings.remote + fingerprintOf(plan) + JSON.stringify(outgoing)),
    paused,
    waiting: [...owners]
      .filter(([name, owner]) => !isHere(name, owner))
      .map(([name, { id }]) => ({ id, files: folders.get(name)?.files.size ?? 0 }))
      .filter(({ files }) => files > 0),
  };
}

export type PreparedSync = Awaited<ReturnType<typeof prepareSync>>;
