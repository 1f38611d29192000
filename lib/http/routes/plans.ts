import * as z from 'zod';
import { hashOf } from '../../base/hash';
import { flagInput, hashInput } from '../../base/inputs';
import { isRecord } from '../../base/is-record';
import { Refusal } from '../../base/refusal';
import { takeSnapshot } from '../../history/snapshots';
import { applyPlan } from '../../plans/apply';
import { fingerprintOf } from '../../plans/plan';
import { confirmOutside } from '../../store/chosen-folders';
import { post } from '../endpoint';
import { type PlanRequest, prepare, preview, subjectOf } from '../plan-jobs';

const request = z.custom<PlanRequest>((value) => isRecord(value) && typeof value.kind === 'string');

export const plansEndpoints = {
  'plan/preview': post({ request, reveal: flagInput }, { harmless: true }, async (input, call) =>
    preview(call, await subjectOf(call.workspace, input.request), input.reveal),
  ),
  /** `warn` asks for `warnings`, where the plan is applied without a preview. */
  'plan/apply': post({ request, fingerprint: hashInput.optional(), warn: flagInput }, async (input, call) => {
    const { workspace, t } = call;
    const { plan, warnings } = await prepare(call, await subjectOf(workspace, input.request), input.warn);
    if (input.fingerprint && input.fingerprint !== fingerprintOf(plan)) throw new Refusal(409, 'plan.outdated');
    const snapshot = plan.snapshotFirst && (await takeSnapshot(workspace, undefined, t(plan.snapshotFirst.id)));
    const { id, title } = await applyPlan(workspace, plan);
    if (plan.confirms) await confirmOutside(workspace.store, plan.confirms);
    const written = plan.operations.flatMap(({ path: file, content }) =>
      content === null ? [] : { path: file, hash: hashOf(content) },
    );
    const moved = plan.operations.flatMap(({ path: file, movedFrom }) => (movedFrom ? file : []));
    return { id, title: t(title.id, title.values), written, moved, snapshot: snapshot?.id, warnings };
  }),
};
