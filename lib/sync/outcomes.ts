// The part of a sync that reads texts. It is one job, so it takes and gives plain data.

import { inTurn } from '../base/slices';
import { listPlans, PLANS } from '../history/applied-plans';
import { job } from '../plans/job';
import type { Environment } from '../store/environment';
import { Disk } from '../system/disk/disk';
import { RECENT_FILES } from '../workspace/machine-files';
import { nothingAgreed } from './agreements';
import { type Compared, comparePlace } from './compare-place';
import { exchangeOf } from './exchange';
import { secretTest } from './hold-back';
import { datesSchema, parsed } from './layout';
import { readLocalFiles } from './local-files';
import { provenOwner } from './owners';
import { RemotePast } from './remote-past';
import { SyncRepository } from './repository';
import { LAST_SYNC } from './state';
import { afterUndos } from './undos';

const MAX_DATES_BYTES = 32 * 1024 * 1024;

interface Question extends Pick<Compared, 'deleted' | 'machine'> {
  changed: Pick<Compared, 'place' | 'remote' | 'stamp' | 'answer'>[];
  /** The remote's last commit, and the last that the agreements know of. */
  head?: string;
  knownHead?: string;
}

/** The places with their files, and the plans so far. Under the lock no plan is half way, but an earlier look may show one so. */
function readPlaces({ store, machine }: Environment, changed: Question['changed']) {
  return store.withWriteLock(async (lock) => {
    const disk = new Disk(RECENT_FILES);
    const places = await inTurn(changed, async (each) => ({
      ...each,
      local: await readLocalFiles(disk, machine, each.place),
    }));
    store.reread(PLANS);
    const plans = listPlans(store);
    lock.assertHeld();
    return { places, plans };
  });
}

/** What each changed place receives, sends and leaves open. The caller holds the lock of the sync. */
export const outcomesOf = job('sync', async (workspace, { changed, head, knownHead, deleted, machine }: Question) => {
  const repository = await SyncRepository.inUse(workspace.store.dataDir, workspace.machine);
  const past = new RemotePast(await repository.log(head));
  const datesBlobs = changed.flatMap(({ remote }) => remote.dates?.blob ?? []);
  const texts = await repository.read(datesBlobs, MAX_DATES_BYTES);
  const { places, plans } = await readPlaces(workspace, changed);
  const holdsSecret = secretTest(workspace);
  const syncedAt = workspace.store.inspectAfresh(LAST_SYNC).value.at ?? 0;
  return inTurn(places, async (each) => {
    const { place, remote } = each;
    const agreed = afterUndos(place.agreed ?? nothingAgreed(place.folder), plans, place.folder, syncedAt);
    // The first release noted no time in an agreement, and the plans from before its last sync are settled.
    const plansSince = place.agreed && !place.agreed.undos ? plans.filter(({ at }) => at > syncedAt) : plans;
    const unknownCommits = place.agreed ? past.countAfter(knownHead) : remote.owner ? Number.POSITIVE_INFINITY : 0;
    const dates = parsed(datesSchema, texts.get(remote.dates?.blob ?? '')) ?? {};
    const input = { ...each, agreed, dates, unknownCommits, holdsSecret, plans: plansSince, past, deleted, machine };
    const compared = await comparePlace(workspace, repository, input);
    return exchangeOf(workspace, compared, await provenOwner(workspace, place.owner, place.project));
  });
});
