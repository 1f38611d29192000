// A sync is: fetch, apply what arrives, note what both sides now share, push, note that too. Cut off between any two
// of these, the next one finds the same change on both sides or on one, and loses neither.

import { distinctBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { asRefusal, Refusal } from '../base/refusal';
import { inTurn } from '../base/slices';
import { observeHooks, observeProject } from '../history/observe';
import { recordMarks } from '../history/record';
import type { Message } from '../i18n/message';
import { applyPlan } from '../plans/apply';
import { endOpenPlan } from '../plans/recover';
import type { Environment } from '../store/environment';
import type { Lock } from '../store/lock';
import { readWhole } from '../store/records';
import type { Catalogue } from '../workspace/catalogue';
import { rememberIdentities } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { AGREEMENTS } from './agreements';
import { assertSameProfile, changeSyncSettings } from './configure';
import type { Transfer } from './exchange';
import { withPresentNames } from './exclusions';
import { folderMark } from './folder-mark';
import { type PreparedSync, prepareSync, type SyncInput } from './prepare';
import { SyncRepository } from './repository';
import { machineName, SYNC_SETTINGS } from './settings';
import { LAST_SYNC, type Pending, withSyncLock } from './state';
import { withUndoable } from './undos';

/** How often a sync starts again because another machine pushed first. */
const MAX_ROUNDS = 6;

export interface SyncReport extends Pending {
  received: Transfer[];
  sent: Transfer[];
  /** How many "still true" marks arrive. */
  marks: number;
  notes: Message[];
  /** The plans that were applied, which can be undone. */
  plans: string[];
}

interface SyncOptions extends Pick<SyncInput, 'answerFor'> {
  /** That of the preview. With it, nothing but what was previewed is written or sent. */
  fingerprint?: string;
  /** Set where nobody watches. Such a sync is never the first with a remote. */
  isAutomatic?: boolean;
  /** Is given each round before it is carried out. */
  show?(prepared: PreparedSync): Promise<void>;
}

export function reportOf({ exchanges, notes, paused, waiting }: PreparedSync): SyncReport {
  const [received, sent] = [exchanges.flatMap((each) => each.received), exchanges.flatMap((each) => each.sent)];
  const marks = exchanges.flatMap((each) => each.marks).length;
  const conflicts = exchanges.flatMap((each) => each.conflicts);
  const held = exchanges.flatMap((each) => each.held);
  const emptied = exchanges.flatMap((each) => each.emptied ?? []);
  return { received, sent, marks, notes, conflicts, held, emptied, paused, waiting, plans: [] };
}

/** One sync, while it holds the lock. */
interface Session extends SyncOptions, SyncInput {
  lock: Lock;
}

function settingsOf(environment: Environment, { isAutomatic }: SyncOptions): Session['settings'] {
  const { remote, ...settings } = readWhole(environment.store.dataDir, SYNC_SETTINGS);
  if (!remote) throw new Refusal(409, 'sync.noRemote');
  assertSameProfile(environment, settings);
  const { at, remote: confirmed = hashOf(remote) } = environment.store.inspectAfresh(LAST_SYNC).value;
  if (isAutomatic && (at === undefined || confirmed !== hashOf(remote))) throw new Refusal(409, 'sync.unconfirmed');
  return { ...settings, remote };
}

/** Runs `work` with the repository, and with the settings as they are once the lock is held. */
async function withRemote<T>(catalogue: Catalogue, options: SyncOptions, work: (session: Session) => Promise<T>) {
  const { store, machine } = catalogue;
  settingsOf(catalogue, options);
  return withSyncLock(store, async (lock) => {
    await endOpenPlan(catalogue);
    await rememberIdentities(catalogue);
    const settings = settingsOf(catalogue, options);
    if (!catalogue.readOnly) {
      await observeHooks(catalogue);
      if (withPresentNames(catalogue, settings.excluded).some((name) => !settings.excluded.includes(name)))
        await changeSyncSettings(catalogue, ({ excluded }) => ({ excluded: withPresentNames(catalogue, excluded) }));
    }
    return SyncRepository.use(store.dataDir, machine, (repository) => work({ ...options, repository, lock, settings }));
  });
}

export const previewSync = (workspace: Workspace, options: SyncOptions = {}): Promise<PreparedSync> =>
  withRemote(workspace, options, (session) => prepareSync(workspace, session));

/** Writes what arrives, with its marks. Returns the id of the plan, if there was one. */
async function receive(catalogue: Catalogue, { exchanges, plan }: PreparedSync): Promise<string | undefined> {
  const { store } = catalogue;
  const reached = exchanges.filter(({ operations, marks }) => operations.length + marks.length > 0);
  // Before, so that the history has each text that is replaced or marked. After, so that it knows whose a new one is.
  const observe = () =>
    inTurn(reached, ({ place }) => observeProject(catalogue, place.project ?? catalogue.startProject()));
  await observe();
  const applied = plan.operations.length > 0 ? await applyPlan(catalogue, plan) : undefined;
  await observe();
  const marks = reached.flatMap((each) => each.marks);
  if (marks.length > 0) await store.withWriteLock(() => recordMarks(store, marks));
  return applied?.id;
}

/** What both sides have in common at a stage. `plan` is the id of the one that has been applied. */
function agreedAt(stage: 'received' | 'sent', prepared: PreparedSync, plan: string | undefined, now: number) {
  const places = { ...prepared.places };
  for (const { place, agreed, before, taken, stamp, operations, marks, changes, emptied } of prepared.exchanges) {
    const isSettled = operations.length + marks.length === 0 && (stage === 'sent' || changes.size === 0);
    const { folder } = place;
    const former = prepared.places[place.remote];
    // A memory folder is one project's, so what another once shared of it no longer holds.
    for (const [name, other] of Object.entries(places)) if (other.folder === folder) delete places[name];
    places[place.remote] = {
      ...agreed[stage],
      ...place.marks,
      folder,
      formerFolder: former?.folder === folder ? former.formerFolder : former?.folder,
      // The signs of an accident must last until it is answered.
      ...(emptied ? {} : { at: now, folderMark: folderMark(folder) }),
      stamp: isSettled ? stamp : undefined,
      // What the remote merely offers again is no change here.
      isEmptied: (emptied && emptied.count > emptied.revived) || undefined,
      undoable: withUndoable(before, plan, taken),
    };
  }
  return places;
}

/** Applies a prepared sync, and sends its changes. `isSent` is false if another machine was quicker. */
async function carryOut(catalogue: Catalogue, { repository, settings, lock }: Session, prepared: PreparedSync) {
  const { store, now } = catalogue;
  const { exchanges, tip, deleted } = prepared;
  lock.assertHeld();
  const plan = await receive(catalogue, prepared);
  const agree = (stage: 'received' | 'sent', head?: string): Promise<void> => {
    const places = agreedAt(stage, prepared, plan, now());
    lock.assertHeld();
    return store.change(AGREEMENTS, () => ({ branch: tip.branch, head, places, deleted }), { quietly: true });
  };
  if (exchanges.length > 0 || readWhole(store.dataDir, AGREEMENTS).head !== tip.head) await agree('received', tip.head);
  const changes = new Map(exchanges.flatMap((each) => [...each.changes]));
  if (changes.size === 0) return { plan, isSent: true };
  const head = await repository.send(settings.remote, tip, changes, machineName(settings), now());
  if (head) await agree('sent', head);
  return { plan, isSent: head !== undefined };
}

async function inRounds(workspace: Workspace, session: Session): Promise<SyncReport> {
  const { fingerprint, show } = session;
  const earlier = { received: [] as Transfer[], notes: [] as Message[], plans: [] as string[] };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const prepared = await prepareSync(workspace, session);
    const report = reportOf(prepared);
    if (fingerprint && round === 0 && fingerprint !== prepared.fingerprint) throw new Refusal(409, 'sync.outdated');
    if (fingerprint && round > 0 && report.received.length > 0) break;
    await show?.(prepared);
    const { plan, isSent } = await carryOut(workspace, session, prepared);
    earlier.received = earlier.received.concat(report.received);
    earlier.notes.push(...report.notes, ...(isSent ? [] : [{ id: 'sync.note.raced' } as const]));
    if (plan) earlier.plans.push(plan);
    if (!isSent) continue;
    if (prepared.exchanges.length > 0) await session.repository.tidy();
    return { ...report, ...earlier, notes: distinctBy(earlier.notes, (note) => JSON.stringify(note)) };
  }
  throw new Refusal(409, 'sync.failed.raced');
}

/** These say nothing of how the sync stands. */
const NO_FAILURE: readonly string[] = ['sync.outdated', 'sync.noRemote', 'sync.otherProfile'];

/** Syncs, and notes how that went for the Settings page. */
export async function runSync(workspace: Workspace, options: SyncOptions = {}): Promise<SyncReport> {
  const { store, readOnly, now } = workspace;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  try {
    return await withRemote(workspace, options, async (session) => {
      const report = await inRounds(workspace, session);
      const counts = { received: report.received.length, sent: report.sent.length };
      const remote = hashOf(session.settings.remote);
      await store.change(LAST_SYNC, () => ({ ...report, ...counts, at: now(), remote }));
      return report;
    });
  } catch (error) {
    const { id, values } = asRefusal(error);
    if (!NO_FAILURE.includes(id))
      await store.change(LAST_SYNC, (last) => ({ ...last, failure: { id, values, at: now() } })).catch(() => undefined);
    throw error;
  }
}
