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
import { endpoint } from '../endpoint';
import { PREVIEW } from '../plan-jobs';

/** What people say of each emptied folder, by its path. */
const answers = z.record(z.string(), z.enum(['restore', 'delete'])).default({});
const { machine, remote } = syncSettingsSchema.shape;

export const syncEndpoints = {
  sync: endpoint({
    method: 'GET',
    input: z.object({}),
    async run(_, { workspace, t }) {
      await rememberIdentities(workspace);
      return describeSync(workspace, t);
    },
  }),
  'sync/attention': endpoint({
    method: 'GET',
    quotesNothing: true,
    input: z.object({}),
    run(_, { workspace: { store } }) {
      const last = store.read(LAST_SYNC);
      return { decisions: decisionsIn(last), failure: last.failure !== undefined };
    },
  }),
  /** Without a remote, the present one is forgotten. */
  'sync/remote': endpoint({
    method: 'POST',
    input: z.object({ remote, public: flagInput }),
    run: (input, { workspace }) =>
      input.remote === undefined
        ? forgetRemote(workspace)
        : setRemote(workspace, input.remote, { mayBePublic: input.public }),
  }),
  'sync/choices': endpoint({
    method: 'POST',
    input: z.object({ machine, user: z.boolean().optional(), automatic: z.boolean().optional() }),
    run: (input, { workspace }) => changeSyncSettings(workspace, () => input),
  }),
  'sync/project': endpoint({
    method: 'POST',
    input: z.object({ project: pathInput, syncs: z.boolean() }),
    run: ({ project, syncs }, { workspace }) => chooseProject(workspace, workspace.project(project), syncs),
  }),
  'sync/preview': endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({ answers, reveal: flagInput }),
    async run(input, call) {
      const prepared = await previewSync(call.workspace, { answerFor: (folder) => input.answers[folder] });
      const plan = await PREVIEW.ask(call, { plan: prepared.plan }, input.reveal);
      return { ...describeReport(reportOf(prepared), call.t), plan, fingerprint: prepared.fingerprint };
    },
  }),
  'sync/run': endpoint({
    method: 'POST',
    input: z.object({ answers, fingerprint: hashInput.optional() }),
    run: async ({ answers: given, fingerprint }, { workspace, t }) =>
      describeReport(await runSync(workspace, { fingerprint, answerFor: (folder) => given[folder] }), t),
  }),
  /** Both texts of a conflict, unmasked, since they are to be edited. `version` stands for the two. */
  'sync/conflict': endpoint({
    method: 'GET',
    needsToken: true,
    input: z.object({ path: pathInput }),
    async run({ path }, { workspace }) {
      const { conflict, hash, theirs, merged } = await openConflict(workspace, path);
      return { machine: conflict.machine, version: hash + conflict.theirs, theirs: plainText(theirs), merged };
    },
  }),
  'sync/settle': endpoint({
    method: 'POST',
    input: z.object({ path: pathInput, version: z.string(), text: textInput }),
    async run({ path, version, text }, { workspace, t }) {
      const open = await openConflict(workspace, path);
      if (version !== open.hash + open.conflict.theirs) throw new Refusal(409, 'sync.conflictChanged');
      const plan = await settlingPlan(workspace, open, text);
      return { id: await settleConflict(workspace, open, plan), title: t(plan.title.id, plan.title.values) };
    },
  }),
};
