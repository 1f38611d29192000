// Fetches, and works out a whole sync. Nothing of the user's is written, and nothing is sent.

import { hashOf } from '../base/hash';
import { inTurn } from '../base/slices';
import { listPlans } from '../history/applied-plans';
import type { Message } from '../i18n/message';
import { puttingBack } from '../plans/intent';
import { fingerprintOf, type Plan } from '../plans/plan';
import type { Environment } from '../store/environment';
import { identityOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import type { EmptiedAnswer } from './accidents';
import { AGREEMENTS, type Agreements, nothingAgreed, stillAgreed } from './agreements';
import { candidatesOf } from './candidates';
import { type Compared, comparePlace } from './compare-place';
import { type Exchange, exchangeOf } from './exchange';
import { secretTest } from './hold-back';
import {
  datesSchema,
  emptyFolder,
  foldersIn,
  type Owner,
  ownerSchema,
  parsed,
  type RemoteFolder,
  USER_FOLDER,
} from './layout';
import { stampOf } from './local-files';
import { withProof } from './owners';
import { type Place, placesOf } from './places';
import { RemotePast } from './remote-past';
import type { SyncRepository, Tip } from './repository';
import { machineName, type SyncSettings } from './settings';
import { LAST_SYNC, type Pending, readWhole } from './state';
import { afterUndos } from './undos';
import { assertForMemory } from './vet-remote';

const MAX_DATES_BYTES = 32 * 1024 * 1024;
const MAX_NAMED = 8;

export interface SyncInput {
  repository: SyncRepository;
  settings: SyncSettings & { remote: string };
  /** What people have said of an emptied folder. */
  answerFor(folder: string): EmptiedAnswer | undefined;
}

export interface PreparedSync extends Pending {
  tip: Tip;
  /** The agreements that still hold. */
  places: Agreements['places'];
  deleted: Agreements['deleted'];
  /** `stamp` is that of the local files before they were read, if nothing about them is left open. */
  exchanges: (Exchange & { stamp?: string })[];
  /** What arrives. */
  plan: Plan;
  notes: Message[];
  /** Names all that would be written and sent. */
  fingerprint: string;
}

/** Stands for both sides of a place. The agreement's own files say whether the remote's are the same. */
export const bothStamps = (local: string | undefined, dates: string | undefined): string | undefined =>
  local && hashOf(`${local}\0${dates}`);

/** By folder. One whose owner cannot be read is known by its name alone. */
async function ownersOf(
  repository: SyncRepository,
  folders: ReadonlyMap<string, RemoteFolder>,
): Promise<Map<string, Owner>> {
  const texts = await repository.read([...folders.values()].flatMap(({ owner }) => owner?.blob ?? []));
  return new Map(
    [...folders].flatMap(([name, { owner }]) =>
      owner ? [[name, parsed(ownerSchema, texts.get(owner.blob)) ?? { id: name }]] : [],
    ),
  );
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

/** The remote as it was just fetched. */
interface Fetched {
  tip: Tip;
  folders: ReadonlyMap<string, RemoteFolder>;
  /** The remote's last commit that the agreements know of. */
  knownHead?: string;
  deleted: Agreements['deleted'];
}

/** What former remotes had deleted, and has not been shared again. One with no commit in common knows nothing of it. */
async function deletedEarlier(repository: SyncRepository, { head, places, deleted }: Agreements, knownHead?: string) {
  const isLeft = head && !knownHead && (await repository.has(head));
  const all = isLeft ? [...deleted, ...new RemotePast(await repository.log(head)).deleted()] : deleted;
  if (all.length === 0) return all;
  const shared = new Set(
    Object.entries(places).flatMap(([place, { files }]) => files.map(([name]) => `${place}/${name}`)),
  );
  return all.filter(([path]) => !shared.has(path));
}

/** Compares the places in which anything may have changed on either side. */
async function compareChanged(
  workspace: Workspace,
  { tip, folders, knownHead, deleted }: Fetched,
  { repository, answerFor }: SyncInput,
  places: readonly Place[],
): Promise<Compared[]> {
  const changed = places
    .map((place) => ({ place, remote: folders.get(place.remote) ?? emptyFolder(), stamp: stampOf(workspace, place) }))
    .filter(({ place, remote, stamp }) => !isAsAgreed(place, remote, stamp));
  if (changed.length === 0) return [];
  const past = new RemotePast(await repository.log(tip.head));
  const texts = await repository.read(
    changed.flatMap(({ remote }) => remote.dates?.blob ?? []),
    MAX_DATES_BYTES,
  );
  const [plans, holdsSecret] = [listPlans(workspace.store), secretTest(workspace)];
  const syncedAt = workspace.store.inspectAfresh(LAST_SYNC).value.at ?? 0;
  return inTurn(changed, async ({ place, remote, stamp }) => {
    const agreed = afterUndos(place.agreed ?? nothingAgreed(place.folder), plans, place.folder, syncedAt);
    // The first release noted no time in an agreement, and the plans from before its last sync are settled.
    const plansSince = place.agreed && !place.agreed.undos ? plans.filter(({ at }) => at > syncedAt) : plans;
    const unknownCommits = place.agreed ? past.countAfter(knownHead) : remote.owner ? Number.POSITIVE_INFINITY : 0;
    const dates = parsed(datesSchema, texts.get(remote.dates?.blob ?? '')) ?? {};
    const ofPlace = { place, remote, stamp, agreed, dates, answer: answerFor(place.folder), unknownCommits };
    return comparePlace(workspace, repository, { ...ofPlace, holdsSecret, plans: plansSince, past, deleted });
  });
}

async function exchangeFor(environment: Environment, compared: Compared): Promise<PreparedSync['exchanges'][number]> {
  const { place, held, passedOver, emptied, stamp } = compared;
  const { project, owner } = place;
  const needsProof = project && identityOf(environment, project)?.by === 'first-commit';
  const exchange = exchangeOf(environment, compared, needsProof ? await withProof(owner, project) : owner);
  const open = held.size + passedOver.length + emptied.length + exchange.conflicts.length;
  return { ...exchange, stamp: open === 0 ? stamp : undefined };
}

/** Says where two sides that both have memory meet without a record, or with one that lacks this machine's own syncs. */
function joinNote({ place, remote, local, caughtUpWith }: Compared, machine: string): Message[] {
  const isJoined = place.agreed ? caughtUpWith.includes(machine) : remote.files.size > 0 && local.files.size > 0;
  return isJoined ? [{ id: 'sync.note.joined', values: { path: place.folder } }] : [];
}

export async function prepareSync(workspace: Workspace, input: SyncInput): Promise<PreparedSync> {
  const { repository, settings } = input;
  const agreements = readWhole(workspace.store, AGREEMENTS);
  const tip = await repository.fetch(settings.remote, agreements.branch);
  const knownHead = await repository.sharedCommit(agreements.head, tip.head);
  const isRewritten = knownHead !== agreements.head;
  const tree = await repository.tree(tip.head);
  assertForMemory(workspace, settings.remote, tree);
  const folders = foldersIn(tree);
  const foldersAt = async (commit?: string) => foldersIn(await repository.tree(knownHead && commit));
  const agreed = isRewritten
    ? stillAgreed(agreements.places, {
        present: folders,
        former: await foldersAt(agreements.head),
        shared: await foldersAt(knownHead),
      })
    : agreements.places;
  const candidates = candidatesOf(workspace, settings, agreements);
  const owners = await ownersOf(repository, folders);
  const { places, paused } = await placesOf({ catalogue: workspace, settings, agreements: agreed, owners }, candidates);
  const deleted = await deletedEarlier(repository, agreements, knownHead);
  const compared = await compareChanged(workspace, { tip, folders, knownHead, deleted }, input, places);
  const exchanges = await inTurn(compared, (each) => exchangeFor(workspace, each));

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
  const isHere = (name: string, { id, aliases = [] }: Owner): boolean =>
    name === USER_FOLDER ||
    places.some(({ remote }) => remote === name) ||
    candidates.some((each) => each.leftOut && [id, ...aliases].includes(each.id));
  return {
    tip,
    places: agreed,
    deleted,
    exchanges,
    plan,
    notes: [
      ...(isRewritten
        ? [{ id: 'sync.note.rewritten' } as const]
        : compared.flatMap((each) => joinNote(each, machineName(settings)))),
      ...exchanges.flatMap(({ notes }) => notes),
      ...leftOut,
    ],
    fingerprint: hashOf(settings.remote + fingerprintOf(plan) + JSON.stringify(outgoing)),
    conflicts: exchanges.flatMap(({ conflicts }) => conflicts),
    held: compared.flatMap(({ held, passedOver }) => [...held.values(), ...passedOver]),
    emptied: compared.flatMap(({ place: { folder }, emptied: names, revived }) =>
      names.length > 0 ? { folder, count: names.length, revived, names: names.slice(0, MAX_NAMED) } : [],
    ),
    paused,
    waiting: [...owners]
      .filter(([name, owner]) => !isHere(name, owner))
      .map(([name, { id }]) => ({ id, files: folders.get(name)?.files.size ?? 0 }))
      .filter(({ files }) => files > 0),
  };
}
