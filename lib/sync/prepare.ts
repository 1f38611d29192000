// Fetches, and works out a whole sync. Nothing of the user's is written, and nothing is sent.

import { hashOf } from '../base/hash';
import type { Message } from '../i18n/message';
import { fingerprintOf, type Plan } from '../plans/plan';
import type { Workspace } from '../workspace/workspace';
import { AGREEMENTS, type Agreements, afterUndos, stillAgreed } from './agreements';
import { type Compared, comparePlace } from './compare-place';
import type { EmptiedAnswer } from './emptied';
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
import { arrives } from './merge-pairs';
import { type Candidate, candidatesOf, ownFolderOf, type Place, placesOf } from './places';
import type { SyncRepository, Tip } from './repository';
import { MAX_MACHINE_NAME, type SyncSettings } from './settings';
import { type Pending, readWhole } from './state';

const MAX_DATES_BYTES = 32 * 1024 * 1024;

export interface SyncInput {
  settings: SyncSettings & { remote: string };
  /** What people have said of an emptied folder. */
  answerFor(folder: string): EmptiedAnswer | undefined;
}

export interface PreparedSync extends Pending {
  tip: Tip;
  /** The agreements that still hold. */
  places: Agreements['places'];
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

/** The owners of the remote's folders that no identity of this machine names. */
async function unclaimedIn(
  repository: SyncRepository,
  folders: ReadonlyMap<string, RemoteFolder>,
  candidates: readonly Candidate[],
): Promise<Map<string, Owner>> {
  const claimed = new Set([USER_FOLDER, ...candidates.map(({ id }) => ownFolderOf(id))]);
  const others = [...folders].filter(([name]) => !claimed.has(name));
  const texts = await repository.read(others.flatMap(([, { owner }]) => owner?.blob ?? []));
  return new Map(
    others.flatMap(([name, { owner: file }]) => {
      const owner = parsed(ownerSchema, texts.get(file?.blob ?? ''));
      return owner ? [[name, owner]] : [];
    }),
  );
}

/** Compares the places in which anything may have changed on either side. */
async function compareChanged(
  workspace: Workspace,
  repository: SyncRepository,
  { answerFor }: SyncInput,
  places: readonly Place[],
  folders: ReadonlyMap<string, RemoteFolder>,
  agreements: Agreements['places'],
): Promise<(Compared & { stamp?: string })[]> {
  const all: (Compared & { stamp?: string })[] = [];
  const holdsSecret = secretTest(workspace);
  for (const place of places) {
    const remote = folders.get(place.remote) ?? emptyFolder();
    // A folder that was taken out of the remote by hand, or that is new here, has nothing in common with the other.
    const agreed =
      remote.owner && agreements[place.remote]?.folder === place.folder ? agreements[place.remote] : undefined;
    const stamp = stampOf(workspace, place);
    const isAsAgreed =
      agreed?.stamp !== undefined &&
      !place.owner.aliases &&
      agreed.stamp === bothStamps(stamp, remote.dates?.blob) &&
      agreed.files.length === remote.files.size + remote.doubles.length &&
      agreed.files.every(([name, blob]) => remote.files.get(name)?.blob === blob);
    if (isAsAgreed) continue;
    const input = {
      place,
      remote,
      agreed: afterUndos(workspace.store, agreed ?? { folder: place.folder, files: [], undoable: [] }),
      answer: answerFor(place.folder),
      holdsSecret,
    };
    all.push({ ...(await comparePlace(workspace, repository, input)), stamp });
  }
  return all;
}

async function exchangesOf(
  workspace: Workspace,
  repository: SyncRepository,
  { head }: Tip,
  all: readonly (Compared & { stamp?: string })[],
): Promise<PreparedSync['exchanges']> {
  const hasNews = all.some(({ files }) => files.some((file) => arrives(file) || file.isConflict));
  const authors = head && hasNews ? await repository.authors(head) : undefined;
  const machineOf = (path: string): string =>
    authors
      ?.get(path)
      ?.replace(/\p{Cc}/gu, '')
      .slice(0, MAX_MACHINE_NAME) || '?';
  const texts = await repository.read(
    all.flatMap(({ remote }) => remote.dates?.blob ?? []),
    MAX_DATES_BYTES,
  );
  return all.map((compared) => {
    const dates = parsed(datesSchema, texts.get(compared.remote.dates?.blob ?? '')) ?? {};
    const exchange = exchangeOf(workspace, compared, { dates, machineOf });
    const open = compared.held.size + compared.passedOver.length + compared.emptied + exchange.conflicts.length;
    return { ...exchange, stamp: open === 0 ? compared.stamp : undefined };
  });
}

export async function prepareSync(
  workspace: Workspace,
  repository: SyncRepository,
  input: SyncInput,
): Promise<PreparedSync> {
  const { settings } = input;
  const agreements = readWhole(workspace.store, AGREEMENTS);
  const tip = await repository.fetch(settings.remote, agreements.branch);
  const isRewritten =
    agreements.head !== undefined && !(tip.head && (await repository.isAncestor(agreements.head, tip.head)));
  const folders = foldersIn(tip.head ? await repository.tree(tip.head) : []);
  const agreed = isRewritten ? stillAgreed(agreements.places, folders) : agreements.places;
  const candidates = candidatesOf(workspace, settings, agreements);
  const unclaimed = await unclaimedIn(repository, folders, candidates);
  const places = placesOf(workspace, settings, candidates, agreements, { has: (name) => folders.has(name), unclaimed });
  const compared = await compareChanged(workspace, repository, input, places, folders, agreed);
  const exchanges = await exchangesOf(workspace, repository, tip, compared);

  const received = exchanges.flatMap((each) => each.received);
  const machines = [...new Set(received.map(({ machine }) => machine))].slice(0, 3).join(', ');
  const plan: Plan = {
    title: { id: 'sync.planTitle', values: { machines } },
    operations: exchanges.flatMap(({ operations }) => operations),
  };
  const outgoing = exchanges.flatMap(({ changes }) => [...changes].filter(([path]) => path.endsWith('.md')));
  const leftOut = candidates.flatMap(({ leftOut: why, project }): Message[] =>
    why && why !== 'excluded'
      ? [{ id: 'sync.note.leftOut', values: { name: project.name, why: why.replace('-', '_') } }]
      : [],
  );
  const lacking = [...unclaimed].filter(([name]) => places.every(({ remote }) => remote !== name));
  return {
    tip,
    places: agreed,
    exchanges,
    plan,
    notes: [
      ...(isRewritten ? [{ id: 'sync.note.rewritten' } as const] : []),
      ...exchanges.flatMap(({ notes }) => notes),
      ...leftOut,
    ],
    fingerprint: hashOf(fingerprintOf(plan) + JSON.stringify(outgoing)),
    conflicts: exchanges.flatMap(({ conflicts }) => conflicts),
    held: compared.flatMap(({ held, passedOver }) => [...held.values(), ...passedOver]),
    emptied: compared.flatMap(({ place: { folder }, emptied: count }) => (count > 0 ? { folder, count } : [])),
    waiting: lacking
      .map(([name, { id }]) => ({ id, files: folders.get(name)?.files.size ?? 0 }))
      .filter(({ files }) => files > 0),
  };
}
