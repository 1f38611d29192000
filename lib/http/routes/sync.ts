import * as z from 'zod';
import { flagInput, hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { plainText } from '../../document/edit/text-edits';
import { textInput } from '../../edits/steps/target';
import { changeSyncSettings, chooseProject, forgetRemote, setRemote } from '../../sync/configure';
import { syncSettingsSchema } from '../../sync/settings';
import { openConflict, settleConflict, settlingPlan } from '../../sync/settle';
import { decisionsIn, LAST_SYNC } from '../../sync/state';
import { previewSync, reportOf, runSync } from '../../sync/sync';
import { describeReport, describeSync } from '../../views/sync';
import { rememberIdentities } from '../../workspace/identities';
import { get, oneProject, post } from '../endpoint';
import { preview } from '../plan-jobs';

/** What people say of each emptied folder, by its path. */
const answers = z.record(z.string(), z.enum(['restore', 'delete'])).default({});
const { machine, remote } = syncSettingsSchema.shape;
const choicesInput = { machine, user: z.boolean().optional(), automatic: z.boolean().optional() };
const runInput = { answers, fingerprint: hashInput.optional() };
const settleInput = { path: pathInput, version: z.string(), text: textInput };

export const syncEndpoints = {
  sync: get({}, async (_, { workspace, t }) => {
    await rememberIdentities(workspace);
    return describeSync(workspace, t);
  }),
  'sync/attention': get({}, { quotesNothing: true }, (_, { workspace: { store } }) => {
    const last = store.read(LAST_SYNC);
    return { decisions: decisionsIn(last), failure: last.failure !== undefined };
  }),
  /** Without a remote, the present one is forgotten. */
  'sync/remote': post({ remote, public: flagInput }, (input, { workspace }) =>
    input.remote === undefined
      ? forgetRemote(workspace)
      : setRemote(workspace, input.remote, { mayBePublic: input.public }),
  ),
  'sync/choices': post(choicesInput, (input, { workspace }) => changeSyncSettings(workspace, () => input)),
  'sync/project': post({ ...oneProject, syncs: z.boolean() }, ({ syncs }, { workspace, project }) =>
    chooseProject(workspace, project, syncs),
  ),
  'sync/preview': post({ answers, reveal: flagInput }, { harmless: true }, async (input, call) => {
    const prepared = await previewSync(call.workspace, { answerFor: (folder) => input.answers[folder] });
    const plan = await preview(call, { plan: prepared.plan }, input.reveal);
    return { ...describeReport(reportOf(prepared), call.t), plan, fingerprint: prepared.fingerprint };
  }),
  'sync/run': post(runInput, async ({ answers, fingerprint }, { workspace, t }) => {
    const report = await runSync(workspace, { fingerprint, answerFor: (folder) => answers[folder] });
    return describeReport(report, t);
  }),
  /** Both texts of a conflict, unmasked, since they are to be edited. `version` stands for the two. */
  'sync/conflict': get({ path: pathInput }, { needsToken: true }, async ({ path }, { workspace }) => {
    const { conflict, hash, theirs, merged } = await openConflict(workspace, path);
    return { machine: conflict.machine, version: hash + conflict.theirs, theirs: plainText(theirs), merged };
  }),
  'sync/settle': post(settleInput, async ({ path, version, text }, { workspace, t }) => {
    const open = await openConflict(workspace, path);
    if (version !== open.hash + open.conflict.theirs) throw new Refusal(409, 'sync.conflictChanged');
    const plan = await settlingPlan(workspace, open, text);
    return { id: await settleConflict(workspace, open, plan), title: t(plan.title.id, plan.title.values) };
  }),
};
