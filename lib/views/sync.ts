import type { Message, Translate } from '../i18n/message';
import { labelOf } from '../projects/identity/identity';
import { onePerRepository } from '../projects/repositories';
import { AGREEMENTS } from '../sync/agreements';
import { candidatesOf } from '../sync/candidates';
import { exclusionsOf } from '../sync/exclusions';
import { withoutLogin } from '../sync/git';
import { machineName, SYNC_SETTINGS } from '../sync/settings';
import { decisionsIn, LAST_SYNC, type Pending } from '../sync/state';
import type { SyncReport } from '../sync/sync';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { pick } from './pick';

function describePending(pending: Pending & { notes: Message[] }, t: Translate) {
  const { conflicts, held, emptied, paused, waiting, notes } = pending;
  return {
    conflicts: conflicts.map(({ path, project, machine }) => ({ path, project, machine })),
    held: held.map((file) => ({
      ...file,
      reasonText: t(`sync.reason.${file.reason}`, { side: file.side, detail: file.detail ?? file.path }),
    })),
    emptied: emptied.map((each) => ({
      ...each,
      text: t('sync.emptiedAsk', { count: each.count - each.revived, revived: each.revived }),
    })),
    paused: paused.map((each) => ({ ...each, text: t(`sync.paused.${each.why}`) })),
    waiting: waiting.map((each) => ({ ...each, label: labelOf(each.id) })),
    notes: notes.map(({ id, values }) => t(id, values)),
    decisions: decisionsIn(pending),
  };
}

export type PendingView = ReturnType<typeof describePending>;

export function describeReport(report: SyncReport, t: Translate) {
  return { ...pick(report, 'received', 'sent', 'marks', 'plans'), ...describePending(report, t) };
}

export type ReportView = ReturnType<typeof describeReport>;

/** The settings of the sync, its projects, and how its last run ended. It uses no network. */
export function describeSync(catalogue: Catalogue, t: Translate) {
  const { store } = catalogue;
  const { value: settings, fault } = store.inspect(SYNC_SETTINGS);
  if (fault) throw fault;
  const last = store.read(LAST_SYNC);
  const { at, received, sent, failure } = last;
  const placeOf = ({ path, name }: { path: string; name: string }) => ({ path, name });
  return {
    remote: settings.remote && withoutLogin(settings.remote),
    machine: machineName(settings),
    user: settings.user,
    automatic: settings.automatic,
    projects: candidatesOf(catalogue, settings, store.read(AGREEMENTS)).map(({ id, project, clones, leftOut }) => ({
      ...placeOf(project),
      label: labelOf(id),
      clones: clones.map(placeOf),
      leftOut,
    })),
    withoutIdentity: onePerRepository(catalogue.projects())
      .filter((each) => !identityOf(catalogue, each))
      .map((each) => ({ ...placeOf(each), isExcluded: exclusionsOf(catalogue, settings.excluded, each).length > 0 })),
    last: { at, received, sent, ...describePending(last, t) },
    failure: failure && { at: failure.at, text: t(failure.id, failure.values) },
  };
}
