// The part of a sync that reads texts. It is one job, so it takes and gives plain data.

import { inTurn } from '../base/slices';
import { listPlans } from '../history/applied-plans';
import type { Message } from '../i18n/message';
import { job } from '../plans/job';
import type { Environment } from '../store/environment';
import { identityOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { nothingAgreed } from './agreements';
import { type Compared, comparePlace } from './compare-place';
import { exchangeOf } from './exchange';
import { secretTest } from './hold-back';
import { datesSchema, parsed } from './layout';
import { withProof } from './owners';
import { RemotePast } from './remote-past';
import { SyncRepository } from './repository';
import { LAST_SYNC } from './state';
import { afterUndos } from './undos';

const MAX_DATES_BYTES = 32 * 1024 * 1024;
const MAX_NAMED = 8;

export type ChangedPlace = Pick<Compared, 'place' | 'remote' | 'stamp' | 'answer'>;

interface Question extends Pick<Compared, 'deleted'> {
  changed: ChangedPlace[];
  /** The remote's last commit, and the last that the agreements know of. */
  head?: string;
  knownHead?: string;
  /** This machine's name. */
  machine: string;
}

async function outcomeOf(environment: Environment, compared: Compared, machine: string) {
  const { place, remote, local, emptied: names, revived } = compared;
  const { project, owner, folder } = place;
  const needsProof = project && identityOf(environment, project)?.by === 'first-commit';
  const exchange = exchangeOf(environment, compared, needsProof ? await withProof(owner, project) : owner);
  const held = [...compared.held.values(), ...compared.passedOver];
  const isJoined = place.agreed
    ? compared.caughtUpWith.includes(machine)
    : remote.files.size > 0 && local.files.size > 0;
  return {
    ...exchange,
    held,
    emptied: names.length > 0 ? { folder, count: names.length, revived, names: names.slice(0, MAX_NAMED) } : undefined,
    /** That of the local files before they were read, if nothing about them is left open. */
    stamp: held.length + names.length + exchange.conflicts.length === 0 ? compared.stamp : undefined,
    /** Where two sides that both have memory meet without a record, or with one that lacks this machine's own syncs. */
    joinNote: isJoined ? ({ id: 'sync.note.joined', values: { path: folder } } satisfies Message) : undefined,
  };
}

export type PlaceOutcome = Awaited<ReturnType<typeof outcomeOf>>;

export const SYNC_JOB = job('sync', async (workspace, { changed, head, knownHead, deleted, machine }: Question) => {
  const repository = await SyncRepository.inUse(workspace.store.dataDir, workspace.machine);
  const past = new RemotePast(await repository.log(head));
  const datesBlobs = changed.flatMap(({ remote }) => remote.dates?.blob ?? []);
  const texts = await repository.read(datesBlobs, MAX_DATES_BYTES);
  const [plans, holdsSecret] = [listPlans(workspace.store), secretTest(workspace)];
  const syncedAt = workspace.store.inspectAfresh(LAST_SYNC).value.at ?? 0;
  return inTurn(changed, async (each) => {
    const { place, remote } = each;
    const agreed = afterUndos(place.agreed ?? nothingAgreed(place.folder), plans, place.folder, syncedAt);
    // The first release noted no time in an agreement, and the plans from before its last sync are settled.
    const plansSince = place.agreed && !place.agreed.undos ? plans.filter(({ at }) => at > syncedAt) : plans;
    const unknownCommits = place.agreed ? past.countAfter(knownHead) : remote.owner ? Number.POSITIVE_INFINITY : 0;
    const dates = parsed(datesSchema, texts.get(remote.dates?.blob ?? '')) ?? {};
    const input = { ...each, agreed, dates, unknownCommits, holdsSecret, plans: plansSince, past, deleted };
    return outcomeOf(workspace, await comparePlace(workspace, repository, input), machine);
  });
});

/** What each changed place receives, sends and leaves open. The caller holds the lock of the sync. */
export async function outcomesFor(workspace: Workspace, question: Question): Promise<PlaceOutcome[]> {
  return question.changed.length > 0 ? SYNC_JOB.ask(workspace, question, { mayBeLong: true }) : [];
}
