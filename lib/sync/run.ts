// A sync is: fetch, apply what arrives, note what both sides now share, push, note that too. Cut off between any two
// of these, the next one finds the same change on both sides or on one, and loses neither.

import { Refusal } from '../base/refusal';
import { observeProject } from '../history/observe';
import { recordMarks } from '../history/record';
import type { Message } from '../i18n/message';
import { applyPlan } from '../plans/apply';
import { rememberIdentities } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import type { Transfer } from './exchange';
import { bothStamps, type PreparedSync, prepareSync, type SyncInput } from './prepare';
import { SyncRepository } from './repository';
import { machineName, SYNC_SETTINGS } from './settings';
import { AGREEMENTS, LAST_RUN, type Pending, readWhole, withSyncLock } from './state';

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

export interface SyncOptions extends Partial<Pick<SyncInput, 'answerFor'>> {
  /** That of the preview. With it, nothing but what was previewed is written or sent. */
  fingerprint?: string;
  /** Is given each round before it is carried out. */
  show?(prepared: PreparedSync): Promise<void>;
}

export function reportOf({ exchanges, notes, conflicts, held, emptied, waiting }: PreparedSync): SyncReport {
  const [received, sent] = [exchanges.flatMap((each) => each.received), exchanges.flatMap((each) => each.sent)];
  const marks = exchanges.flatMap((each) => each.marks).length;
  return { received, sent, marks, notes, conflicts, held, emptied, waiting, plans: [] };
}

/** Runs `work` with the repository, and with the settings as they are now. */
function withRemote<T>(
  workspace: Workspace,
  { answerFor = () => undefined }: SyncOptions,
  work: (repository: SyncRepository, input: SyncInput) => Promise<T>,
): Promise<T> {
  const { store, machine } = workspace;
  const { remote, ...settings } = readWhole(store, SYNC_SETTINGS);
  if (!remote) throw new Refusal(409, 'sync.noRemote');
  return withSyncLock(store, async () => {
    await rememberIdentities(workspace);
    return work(await SyncRepository.open(store.dataDir, machine), { settings: { ...settings, remote }, answerFor });
  });
}

export const previewSync = (workspace: Workspace, options: SyncOptions = {}): Promise<PreparedSync> =>
  withRemote(workspace, options, (repository, input) => prepareSync(workspace, repository, input));

/** Writes what arrives, with its marks. Returns the id of the plan, if there was one. */
async function receive(workspace: Workspace, { exchanges, plan }: PreparedSync): Promise<string | undefined> {
  const { store } = workspace;
  const reached = exchanges.filter(({ operations, marks }) => operations.length + marks.length > 0);
  // Before, so that the history has each text that is replaced or marked. After, so that it knows whose a new one is.
  const observe = () =>
    workspace.each(
      reached.map(({ place }) => place.project ?? workspace.startProject()),
      (project) => observeProject(workspace, project),
    );
  await observe();
  const applied = plan.operations.length > 0 ? await applyPlan(workspace, plan) : undefined;
  await observe();
  const marks = reached.flatMap((each) => each.marks);
  if (marks.length > 0) await store.withWriteLock(() => recordMarks(store, marks));
  return applied?.id;
}

function agree(
  { store }: Workspace,
  prepared: PreparedSync,
  stage: 'received' | 'sent',
  head: string | undefined,
): Promise<void> {
  const places = { ...prepared.places };
  for (const { place, agreed, stamp, operations, marks, changes, datesBlob } of prepared.exchanges) {
    const isSettled = operations.length + marks.length === 0 && (stage === 'sent' || changes.size === 0);
    places[place.remote] = {
      folder: place.folder,
      files: agreed[stage],
      stamp: isSettled ? bothStamps(stamp, datesBlob) : undefined,
    };
  }
  return store.change(AGREEMENTS, () => ({ branch: prepared.tip.branch, head, places }), { quietly: true });
}

/** Returns false if another machine was quicker. */
async function send(
  workspace: Workspace,
  repository: SyncRepository,
  { settings }: SyncInput,
  prepared: PreparedSync,
): Promise<boolean> {
  const changes = new Map(prepared.exchanges.flatMap((each) => [...each.changes]));
  if (changes.size === 0) return true;
  const head = await repository.send(
    settings.remote,
    prepared.tip,
    changes,
    machineName(settings),
    workspace.options.now(),
  );
  if (head) await agree(workspace, prepared, 'sent', head);
  return head !== undefined;
}

async function inRounds(
  workspace: Workspace,
  repository: SyncRepository,
  input: SyncInput,
  { fingerprint, show }: SyncOptions,
): Promise<SyncReport> {
  const earlier = { received: [] as Transfer[], notes: [] as Message[], plans: [] as string[] };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const prepared = await prepareSync(workspace, repository, input);
    const report = reportOf(prepared);
    if (fingerprint && round === 0 && fingerprint !== prepared.fingerprint) throw new Refusal(409, 'sync.outdated');
    if (fingerprint && round > 0 && report.received.length > 0) break;
    await show?.(prepared);
    const plan = await receive(workspace, prepared);
    earlier.received.push(...report.received);
    earlier.notes.push(...report.notes);
    if (plan) earlier.plans.push(plan);
    if (prepared.exchanges.length > 0 || readWhole(workspace.store, AGREEMENTS).head !== prepared.tip.head)
      await agree(workspace, prepared, 'received', prepared.tip.head);
    if (await send(workspace, repository, input, prepared)) {
      if (prepared.exchanges.length > 0) await repository.tidy();
      return {
        ...report,
        ...earlier,
        notes: [...new Map(earlier.notes.map((note) => [JSON.stringify(note), note])).values()],
      };
    }
    earlier.notes.push({ id: 'sync.note.raced' });
  }
  throw new Refusal(409, 'sync.failed.raced');
}

/** Syncs, and notes how that went for the Settings page. */
export async function runSync(workspace: Workspace, options: SyncOptions = {}): Promise<SyncReport> {
  const {
    store,
    options: { readOnly, now },
  } = workspace;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  return withRemote(workspace, options, async (repository, input) => {
    try {
      const report = await inRounds(workspace, repository, input, options);
      await store.change(LAST_RUN, () => ({
        ...report,
        at: now(),
        received: report.received.length,
        sent: report.sent.length,
      }));
      return report;
    } catch (error) {
      if (error instanceof Refusal && error.id !== 'sync.outdated')
        await store
          .change(LAST_RUN, (last) => ({ ...last, failure: { id: error.id, values: error.values, at: now() } }))
          .catch(() => undefined);
      throw error;
    }
  });
}
