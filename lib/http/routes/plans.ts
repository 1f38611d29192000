import * as z from 'zod';
import { hashOf } from '../../base/hash';
import { flagInput, hashInput } from '../../base/inputs';
import { isRecord } from '../../base/is-record';
import { Refusal } from '../../base/refusal';
import { takeSnapshot } from '../../history/snapshots';
import { applyPlan } from '../../plans/apply';
import { fingerprintOf } from '../../plans/plan';
import { confirmOutside } from '../../store/chosen-folders';
import { PREVIEW, WARNINGS } from '../../views/plan-aside';
import { endpoint } from '../endpoint';
import { type PlanRequest, planRequested } from '../plan-requests';

const request = z.custom<PlanRequest>((value) => isRecord(value) && typeof value.kind === 'string');

export const plansEndpoints = {
  'plan/preview': endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({ request, reveal: flagInput }),
    run: async (input, { workspace, locale }) =>
      PREVIEW.ask(workspace, await planRequested(workspace, input.request), locale, input.reveal),
  }),
  'plan/apply': endpoint({
    method: 'POST',
    input: z.object({
      request,
      fingerprint: hashInput.optional(),
      /** Asks for `warnings`, where the plan is applied without a preview. */
      warn: flagInput,
    }),
    async run(input, { workspace, t, locale }) {
      const plan = await planRequested(workspace, input.request);
      if (input.fingerprint && input.fingerprint !== fingerprintOf(plan)) throw new Refusal(409, 'plan.outdated');
      const warnings = input.warn ? await WARNINGS.ask(workspace, plan, locale) : [];
      const snapshot = plan.snapshotFirst && (await takeSnapshot(workspace, undefined, t(plan.snapshotFirst.id)));
      const { id, title } = await applyPlan(workspace, plan);
      if (plan.confirms) await confirmOutside(workspace.store, plan.confirms);
      const written = plan.operations.flatMap(({ path: file, content }) =>
        content === null ? [] : { path: file, hash: hashOf(content) },
      );
      const moved = plan.operations.flatMap(({ path: file, movedFrom }) => (movedFrom ? file : []));
      return { id, title: t(title.id, title.values), written, moved, snapshot: snapshot?.id, warnings };
    },
  }),
};
