import * as z from 'zod';
import { flagInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { decision } from '../../history/applied-plans';
import { KEPT } from '../../history/decisions';
import { keep, noteVerdict } from '../../inbox/inbox';
import { concerns, type Item, listItems } from '../../inbox/items';
import { idsInput, reject } from '../../inbox/reject';
import { applyPlan } from '../../plans/apply';
import { describeDetails, describeItem } from '../../views/inbox';
import type { Catalogue } from '../../workspace/catalogue';
import { endpoint, pageInput, pageOf, projectNamed } from '../endpoint';

async function itemsIn(catalogue: Catalogue, path?: string): Promise<{ own: Item[]; total: number }> {
  const project = projectNamed(catalogue, path);
  const all = await listItems(catalogue);
  return { own: project ? all.filter((item) => concerns(catalogue.disk, item, project)) : all, total: all.length };
}

export const inboxEndpoints = {
  inbox: endpoint({
    method: 'GET',
    quotesNothing: true,
    input: z.object({ project: pathInput.optional(), ...pageInput }),
    async run(input, { workspace }) {
      const { own, total } = await itemsIn(workspace, input.project);
      const { items, page } = pageOf(own, input);
      return {
        changes: items.map((item) => describeItem(workspace, item)),
        page,
        // "Keep all" names these, so that it keeps nothing which came after the person looked.
        ids: own.map(({ id }) => id),
        elsewhere: total - own.length,
      };
    },
  }),
  'inbox/count': endpoint({
    method: 'GET',
    quotesNothing: true,
    input: z.object({ project: pathInput.optional() }),
    run: async ({ project }, { workspace }) => ({ count: (await itemsIn(workspace, project)).own.length }),
  }),
  'inbox/change': endpoint({
    method: 'GET',
    input: z.object({ id: z.string().max(64), reveal: flagInput }),
    async run({ id, reveal }, call) {
      const item = (await listItems(call.workspace)).find((each) => each.id === id);
      if (!item) throw new Refusal(404, 'inbox.unknown', { id });
      return describeDetails(call.workspace, item, call.t, reveal);
    },
  }),
  'inbox/keep': endpoint({
    method: 'POST',
    harmless: true,
    quotesNothing: true,
    input: z.object({ ids: idsInput }),
    run: ({ ids }, { workspace }) => keep(workspace, ids, ids.length > 1),
  }),
  'inbox/unkeep': endpoint({
    method: 'POST',
    harmless: true,
    quotesNothing: true,
    input: z.object({ decisions: z.array(decision) }),
    run: ({ decisions }, { workspace }) => noteVerdict(workspace.store, decisions),
  }),
  /** Rejects at once where that is plain. A plan with something to explain is left for `plan/preview`. */
  'inbox/reject': endpoint({
    method: 'POST',
    input: reject.input,
    async run(input, { workspace, t }) {
      const plan = await reject.plan(input, workspace);
      if (plan.notes?.length) return { outcome: 'preview' as const };
      if (plan.operations.length === 0) {
        await noteVerdict(workspace.store, plan.rejects ?? [], KEPT);
        return { outcome: 'gone' as const };
      }
      const { id, title } = await applyPlan(workspace, plan);
      return { outcome: 'applied' as const, id, title: t(title.id, title.values) };
    },
  }),
};
